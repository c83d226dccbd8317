"""The NeoPixels. Screens say what to show; it appears on the next tick, after the save."""

from __future__ import annotations

from lib.saves.store import LIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.saves.store import Store

PIXELS = 5
# The dimmest whole-number form of each seat's colour. Multiplying keeps the hue; dividing would lose it.
HUES = (0x030200, 0x000104, 0x000400, 0x020003, 0x040100, 0x020202, 0x040001, 0x000302)
PRICK = 0x040000
_GLOW, _BRIGHT = (0, 1, 1, 2), (0, 3, 6, 12)  # by setting
BLINK_MS = 130


def pixel_of(seat: int, players: int) -> int:
    """The first pixel is the PyBadge LC's only one. Unless five play it is nobody's, so it always shows
    the colour of the seat that must act. Seats beyond the fifth go round again."""
    return (seat + (players < PIXELS)) % PIXELS


class Lights:
    def __init__(self, pixels: Any, store: Store) -> None:
        self._pixels, self._store = pixels, store
        self._hues = [0] * PIXELS
        self._bright = 0  # one bit for each pixel
        self._blink_hue = self._blinks = self._wait = 0
        self._stale = True
        self._awake = True
        self.seat = -1  # whose turn they show

    def show(self, hues: list[int], bright: int = 0) -> None:
        self._hues, self._bright, self._stale = hues, bright, True

    def off(self) -> None:
        self._blinks = 0
        self.show([0] * PIXELS)

    def turn(self, seat: int, players: int) -> None:
        self.seat = seat
        self.show([HUES[seat]] * PIXELS, 1 << pixel_of(seat, players))

    def mark(self, seat: int, players: int, hue: int) -> None:
        """Give one seat's pixel another colour, on top of `turn`."""
        self._hues[pixel_of(seat, players)] = hue

    def blink(self, hue: int, times: int) -> None:
        self._blink_hue, self._blinks, self._wait, self._stale = hue, times * 2, BLINK_MS, True

    def winners(self, seats: list[int], players: int) -> None:
        self.show([HUES[seats[0]]] * PIXELS, sum({1 << pixel_of(seat, players) for seat in seats}))
        for seat in seats:
            self.mark(seat, players, HUES[seat])

    def wake(self, awake: bool) -> None:
        self._awake, self._stale = awake, True

    def tick(self, elapsed: int) -> None:
        if self._blinks:
            self._wait -= elapsed
            if self._wait <= 0:
                self._blinks, self._wait, self._stale = self._blinks - 1, BLINK_MS, True
        if self._stale:
            self._stale = False
            level = self._store.setting(LIGHTS) * self._awake
            for pixel in range(PIXELS):
                if self._blinks:
                    self._pixels[pixel] = 0 if self._blinks % 2 else self._blink_hue * _BRIGHT[level]
                else:
                    self._pixels[pixel] = (
                        self._hues[pixel] * (_BRIGHT if self._bright >> pixel & 1 else _GLOW)[level]
                    )
            self._pixels.show()
