"""TRNG. CircuitPython keeps the low byte of each word, so a seed gives the virtual board's dice."""

from collections.abc import Callable

from pocket_garden.chip.samd51.bus import Peripheral

INTFLAG, DATA = 0x0A, 0x20
DATARDY = 1 << 0


class Trng(Peripheral):
    def __init__(self, random_bytes: Callable[[int], bytes]) -> None:
        self._random_bytes = random_bytes
        super().__init__({INTFLAG: DATARDY})

    def read(self, register: int, size: int) -> int:
        return self._random_bytes(1)[0] if register == DATA else super().read(register, size)
