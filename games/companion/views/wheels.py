"""The one way to enter a number: a wheel for each digit and one for the sign, as on a combination lock."""

from __future__ import annotations

from games.companion.views.figures import figure
from lib.core.keys import across, down
from lib.ui.colours import RED, SLATE, WHITE, YELLOW
from lib.ui.kit import FLUSH_LEFT, layer, panel, rect, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

WHEEL_KEYS = "[<>]digit [^]turn"
HEIGHT, PITCH = 26, 12


def width_of(digits: int) -> int:
    return PITCH * (digits + 1) + 6


class Wheels:
    """Left and right choose a wheel, and go round from the ones to the sign. Up and down turn it."""

    def __init__(self, group: Group, x: int, y: int, digits: int) -> None:
        self._digits = digits
        panel(group, WHITE, x, y, width_of(digits), HEIGHT)
        self._cursor = layer(layer(group, x + 3, y))
        rect(self._cursor, RED, 0, 1, PITCH, HEIGHT - 2)
        rect(self._cursor, YELLOW, 0, 4, PITCH, HEIGHT - 8)
        self._padding = figure(group, x + 4, y + 6, digits + 1, 2, FLUSH_LEFT, SLATE)
        self._figure = figure(group, x + 4, y + 6, digits + 1, 2, FLUSH_LEFT)

    def set(self, value: int, limits: tuple[int, int], wheel: int = 0) -> None:
        self._size, self._limits, self._wheel = abs(value), limits, wheel
        self._sign = -1 if value < 0 or limits[1] <= 0 else 1
        self._show()

    def show_cursor(self, is_shown: bool) -> None:
        reveal(self._cursor, is_shown)

    def value(self) -> int:
        return self._sign * self._size

    def key(self, key: int) -> None:
        self._wheel = (self._wheel - across(key)) % (self._digits + 1)
        if down(key):
            self._turn(-down(key))
        self._show()

    def _allows(self, value: int) -> bool:
        return self._limits[0] <= value <= self._limits[1]

    def _turn(self, step: int) -> None:
        """A wheel passes over what the limits do not allow."""
        if self._wheel == self._digits:
            if self._allows(-self._sign * max(1, self._size)):
                self._sign = -self._sign
            return
        unit, size = 10**self._wheel, self._size
        for _ in range(10):
            digit = size // unit % 10
            size += ((digit + step) % 10 - digit) * unit
            if self._allows(self._sign * size):
                self._size = size
                return

    def _show(self) -> None:
        digits = str(self._size)
        zeros = self._digits - len(digits)
        self._padding.show((" " if self._sign < 0 else "+") + "0" * zeros)
        self._figure.show(("-" if self._sign < 0 else " ") + " " * zeros + digits)
        x = PITCH * (self._digits - self._wheel)
        if self._cursor.x != x:
            self._cursor.x = x
