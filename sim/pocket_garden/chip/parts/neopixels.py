"""A chain of WS2812 lights.

Real ones tell a 0 from a 1 by the length of the pulse, and the emulator has no time that fine. But the driver
lowers the pin early for a 0, and then late for either: so a pulse that is lowered twice is a 0.
"""

from collections.abc import Callable

from pocket_garden.virtual.hardware import Colour

_BITS = 24


class NeoPixels:
    def __init__(self, now: Callable[[], int], show: Callable[[int, Colour], None]) -> None:
        """`show` is given a light's place in the chain and its colour."""
        self._now, self._show = now, show
        self._frame_at = -1
        self._pulses = self._falls = self._bits = 0

    def set_data(self, level: bool) -> None:
        if level:
            if self._now() != self._frame_at:  # any pause starts again at the first light
                self._frame_at, self._pulses = self._now(), 0
            self._pulses, self._falls = self._pulses + 1, 0
            self._bits = (self._bits << 1 | 1) % (1 << _BITS)
        elif self._now() == self._frame_at:
            self._falls += 1
            if self._falls == 2:
                self._bits &= ~1
            if self._pulses % _BITS == 0:
                green, red, blue = self._bits.to_bytes(3)
                self._show(self._pulses // _BITS - 1, (red, green, blue))
