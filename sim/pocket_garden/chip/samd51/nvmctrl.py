"""NVMCTRL: erases the chip's own flash, whose last block is `microcontroller.nvm`. Writing is a store."""

from pocket_garden.chip.samd51.bus import Peripheral

CTRLB, PARAM, INTFLAG, STATUS, ADDR, RUNLOCK = 0x04, 0x08, 0x10, 0x12, 0x14, 0x18
CMD, EB = 0x7F, 0x01  # in CTRLB: the command, and the one that erases a block
BLOCK = 0x2000

_PAGES_OF_512, _DONE, _READY, _ALL_UNLOCKED = 0x60400, 1, 1, 0xFFFFFFFF


class Nvmctrl(Peripheral):
    def __init__(self, rom: bytearray) -> None:
        self._rom = rom
        super().__init__({PARAM: _PAGES_OF_512, INTFLAG: _DONE, STATUS: _READY, RUNLOCK: _ALL_UNLOCKED})

    def write(self, register: int, size: int, value: int) -> None:
        self.set(register, size, value)
        if register == CTRLB and value & CMD == EB:
            start = self.get(ADDR) % len(self._rom) // BLOCK * BLOCK
            self._rom[start : start + BLOCK] = b"\xff" * BLOCK
