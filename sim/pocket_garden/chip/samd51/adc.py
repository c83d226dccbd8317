"""ADC. A conversion takes no time."""

from collections.abc import Callable

from pocket_garden.chip.samd51.bus import Peripheral

INPUTCTRL, INTFLAG, RESULT = 0x04, 0x2E, 0x40
MUXPOS = 0x1F
RESRDY = 1 << 0


class Adc(Peripheral):
    def __init__(self, level: Callable[[int], int]) -> None:
        """`level` gives an analog input's voltage, from 0 to 65535."""
        self._level = level
        super().__init__({INTFLAG: RESRDY})

    def read(self, register: int, size: int) -> int:
        if register == RESULT:
            return self._level(self.get(INPUTCTRL) & MUXPOS) >> 4  # 12 bits
        return super().read(register, size)
