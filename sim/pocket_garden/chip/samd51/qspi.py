"""QSPI, in serial memory mode: an instruction is set up in registers, and its data moves through a window.

The window is plain memory that mirrors the flash, since a callback for each byte read would be too slow.
So the answer to a command is laid over its start, and a write is found by comparing the two.
"""

from pocket_garden.chip.parts.nor_flash import PAGE, PAGE_PROGRAM, SECTOR, SECTOR_ERASE, NorFlash
from pocket_garden.chip.samd51.bus import CTRLA, Peripheral

QSPI_AHB = 0x04000000
INTFLAG, INSTRADDR, INSTRCTRL, INSTRFRAME = 0x1C, 0x30, 0x34, 0x38
LASTXFER = 1 << 24  # in CTRLA
INSTREND = 1 << 10  # in INTFLAG

_LONGEST_COMMAND = 8  # bytes of data


class Qspi(Peripheral):
    def __init__(self, flash: NorFlash) -> None:
        self._flash = flash
        self.window = bytearray(len(flash.cells))
        self._page = 0  # the last one erased or written
        super().__init__({INTFLAG: INSTREND})

    def reset(self) -> None:
        super().reset()
        self.window[:] = self._flash.cells

    def write(self, register: int, size: int, value: int) -> None:
        super().write(register, size, value)
        if register == INSTRFRAME:
            answer = self._flash.answer(self.get(INSTRCTRL, 1))
            self.window[: len(answer)] = answer
        elif register == CTRLA and value & LASTXFER:
            self._finish(self.get(INSTRCTRL, 1))

    def _finish(self, instruction: int) -> None:
        flash = self._flash
        if instruction == SECTOR_ERASE:
            self._page = self.get(INSTRADDR) % len(self.window) // SECTOR * SECTOR
            flash.erase(self._page)
            self._mirror(self._page, SECTOR)
        elif instruction == PAGE_PROGRAM and self._find_written_page():
            flash.program(self._page, bytes(self.window[self._page : self._page + PAGE]))
            self._mirror(self._page, PAGE)
        self._mirror(0, _LONGEST_COMMAND)

    def _mirror(self, start: int, size: int) -> None:
        self.window[start : start + size] = self._flash.cells[start : start + size]

    def _find_written_page(self) -> bool:
        """Onward from the last one, since it is nearly always the next."""
        cells, size = self._flash.cells, len(self.window)
        for ahead in range(0, size, PAGE):
            page = (self._page + ahead) % size
            if self.window[page : page + PAGE] != cells[page : page + PAGE]:
                self._page = page
                return True
        return False
