"""The serial flash that holds CIRCUITPY: a GD25Q16C on the PyBadge, and a GD25Q64C on the PyGamer."""

from random import Random

PAGE, SECTOR = 256, 4096
PAGE_PROGRAM, READ_STATUS_1, SECTOR_ERASE, READ_STATUS_2, READ_IDENTIFICATION = 0x02, 0x05, 0x20, 0x35, 0x9F

_GIGADEVICE, _SERIES = 0xC8, 0x40
_QUAD_ENABLE = 1 << 1


class PowerCut(Exception):
    """The power has gone in the middle of an erase or a write."""


class NorFlash:
    """Erasing sets a sector's bits, and programming can only clear bits. Neither takes any time."""

    def __init__(self, size: int) -> None:
        self.cells = bytearray(b"\xff" * size)
        self.erases = self.programs = 0
        self._cut: tuple[int, Random] | None = None

    @property
    def operations(self) -> int:
        return self.erases + self.programs

    def cut_power_in(self, operations: int, chance: Random) -> None:
        """Let this many erases and writes finish, and leave the next half done."""
        self._cut = self.operations + operations + 1, chance

    def keep_power(self) -> None:
        self._cut = None

    def answer(self, command: int) -> bytes:
        if command == READ_IDENTIFICATION:
            return bytes((_GIGADEVICE, _SERIES, len(self.cells).bit_length() - 1))
        return {READ_STATUS_1: b"\0", READ_STATUS_2: bytes((_QUAD_ENABLE,))}.get(command, b"")

    def erase(self, sector: int) -> None:
        self.erases += 1
        self._change(sector, b"\xff" * SECTOR)

    def program(self, page: int, data: bytes) -> None:
        self.programs += 1
        self._change(
            page, bytes(old & new for old, new in zip(self.cells[page : page + PAGE], data, strict=True))
        )

    def _change(self, start: int, wanted: bytes) -> None:
        if not self._cut or self._cut[0] != self.operations:
            self.cells[start : start + len(wanted)] = wanted
            return
        chance, self._cut = self._cut[1], None
        progress = chance.random()
        for at, byte in enumerate(wanted, start):
            arrived = sum((chance.random() < progress) << bit for bit in range(8))
            self.cells[at] ^= (self.cells[at] ^ byte) & arrived
        raise PowerCut
