"""RTC, in its 32-bit counter mode: CircuitPython's clock, its alarm, and its tick."""

from pocket_garden.chip.samd51.bus import Peripheral

IRQ = 11
HERTZ = 16384
INTENCLR, INTENSET, INTFLAG, COUNT, COMP0 = 0x08, 0x0A, 0x0C, 0x18, 0x20
PER2, CMP0 = 1 << 2, 1 << 8
NEVER = 1 << 62

# The chip ticks 1,024 times a second, which would take most of the emulator's time. A tick with every
# alarm, and at least this often, still scans the keys on time.
TICK_EVERY = HERTZ * 11 // 1000
_WRAP = 1 << 32


class Rtc(Peripheral):
    now = 0
    """Periods of the counter since the chip was made. Whoever runs the chip moves it on."""

    def reset(self) -> None:
        super().reset()
        self._zero = self._ticked_at = self.now
        self._enabled = 0
        self._alarm = NEVER

    def read(self, register: int, size: int) -> int:
        if register == COUNT:
            self.now += 1  # or a loop that waits for the counter would never end
            return (self.now - 1 - self._zero) % _WRAP
        return self._enabled if register in (INTENCLR, INTENSET) else self.get(register, size)

    def write(self, register: int, size: int, value: int) -> None:
        if register == INTENSET:
            self._enabled |= value
        elif register == INTENCLR:
            self._enabled &= ~value
        elif register == INTFLAG:
            self.set(INTFLAG, 2, self.get(INTFLAG, 2) & ~value)
        elif register == COMP0:
            ahead = (value - (self.now - self._zero) + _WRAP // 2) % _WRAP - _WRAP // 2
            self._alarm = self.now + ahead
        else:
            super().write(register, size, value)

    def next_interrupt(self) -> int:
        alarm = self._alarm if self._enabled & CMP0 else NEVER
        return min(alarm, self._ticked_at + TICK_EVERY) if self._enabled & PER2 else alarm

    def raise_flags(self) -> None:
        """Call when `next_interrupt` has come, before its handler."""
        flags = self._enabled & PER2
        self._ticked_at = self.now
        if self._alarm <= self.now:
            flags |= self._enabled & CMP0
            self._alarm = NEVER
        self.set(INTFLAG, 2, flags)
