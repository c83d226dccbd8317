"""TC, in its 16-bit mode: one timer paces sound, and another dims the backlight."""

from pocket_garden.chip.samd51.bus import CTRLA, ENABLE, Peripheral

CC0, CC1, CCBUF0, CCBUF1 = 0x1C, 0x1E, 0x30, 0x32
PRESCALER_SHIFT = 8  # in CTRLA
CLOCK_HERTZ = 48_000_000  # the generic clock that CircuitPython gives every timer

_DIVISORS = (1, 2, 4, 8, 16, 64, 256, 1024)
_BUFFERED = {CCBUF0: CC0, CCBUF1: CC1}


class Tc(Peripheral):
    def write(self, register: int, size: int, value: int) -> None:
        super().write(_BUFFERED.get(register, register), size, value)

    def overflow_hertz(self) -> float:
        return CLOCK_HERTZ / _DIVISORS[self.get(CTRLA) >> PRESCALER_SHIFT & 7] / (self.get(CC0, 2) + 1)

    def duty(self) -> float | None:
        """Of WO[1], in match PWM; None while the timer is off."""
        top = self.get(CC0, 2)
        return min(1.0, self.get(CC1, 2) / top) if top and self.get(CTRLA) & ENABLE else None
