"""The one way to enter a number: a wheel for each digit and one for the sign, as on a combination lock."""

from __future__ import annotations

from games.companion.views.figures import figure
from lib.core.keys import RIGHT, across, down
from lib.languages import _
from lib.ui.colours import RED, SLATE, WHITE, YELLOW
from lib.ui.kit import FLUSH_LEFT, layer, panel, rect, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

WHEEL_KEYS = _("[<>]digit [^]turn")
HEIGHT, PITCH = 26, 12


def width_of(digits: int) -> int:
    return PITCH * (digits + 1) + 6


class Wheels:
    """Left and right choose a wheel, and go round from the ones to the sign. Up and down turn it.

    A new number has one wheel at first, and is written as it is spoken: right of the ones comes another.
    """

    def __init__(self, group: Group, x: int, y: int, digits: int) -> None:
        self._digits = digits
        panel(group, WHITE, x, y, width_of(digits), HEIGHT)
        self._cursor = layer(layer(group, x + 3, y))
        rect(self._cursor, RED, 0, 1, PITCH, HEIGHT - 2)
        rect(self._cursor, YELLOW, 0, 4, PITCH, HEIGHT - 8)
        self._padding = figure(group, x + 4, y + 6, digits + 1, 2, FLUSH_LEFT, SLATE)
        self._figure = figure(group, x + 4, y + 6, digits + 1, 2, FLUSH_LEFT)

    def set(self, value: int, limits: tuple[int, int], is_new: bool = False) -> None:
        self._size, self._limits, self._wheel = abs(value), limits, 0
        self._count = 1 if is_new else self._digits  # of the wheels; the next one is the sign's
        self._sign = -1 if value < 0 or limits[1] <= 0 else 1
        self._show()

    def show_cursor(self, is_shown: bool) -> None:
        reveal(self._cursor, is_shown)

    def value(self) -> int:
        return self._sign * self._size

    def key(self, key: int) -> None:
        if down(key):
            self._turn(-down(key))
        elif key == RIGHT and self._wheel == 0 and self.can_grow():
            self._size, self._count = 10 * self._size, self._count + 1
        else:
            self._wheel = (self._wheel - across(key)) % (self._count + 1)
        self._show()

    def can_grow(self) -> bool:
        return self._count < self._digits and self._allows(10 * self.value())

    def _allows(self, value: int) -> bool:
        return self._limits[0] <= value <= self._limits[1]

    def _turn(self, step: int) -> None:
        """A wheel passes over what the limits do not allow."""
        if self._wheel == self._count:
            if self._allows(-self._sign * max(1, self._size)):
                self._sign = -self._sign
            return
        unit, size = 10**self._wheel, self._size
        for _try in range(10):
            digit = size // unit % 10
            size += ((digit + step) % 10 - digit) * unit
            if self._allows(self._sign * size):
                self._size = size
                return

    def _show(self) -> None:
        digits = str(self._size)
        zeros = self._digits - len(digits)
        padding = " " * (self._digits - self._count) + "0" * (self._count - len(digits))
        self._padding.show((" " if self._sign < 0 else "+") + padding)
        self._figure.show(("-" if self._sign < 0 else " ") + " " * zeros + digits)
        x = 0 if self._wheel == self._count else PITCH * (self._digits - self._wheel)
        if self._cursor.x != x:
            self._cursor.x = x
