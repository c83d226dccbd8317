"""A row for each seat, with its total in large digits. Only modes written for release 1.0 use it."""

from __future__ import annotations

from games.companion.figures import figure, signed
from lib.ui.colours import CREAM, INK, RED, SEATS, WHITE
from lib.ui.fonts import BIG, TITLE_HEIGHT
from lib.ui.icons import CROWN, NEXT, NONE, SEAT
from lib.ui.kit import (
    CENTRED,
    FLUSH_RIGHT,
    ICONS,
    NOTE_Y,
    WIDTH,
    Text,
    layer,
    put,
    recolour,
    rect,
    reveal,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class Rows:
    def __init__(self, group: Group, names: list[str], digits: int) -> None:
        """`digits` is the length of the longest total. Short ones are drawn larger where there is room."""
        self._height = height = (NOTE_Y + 1 - TITLE_HEIGHT) // len(names)
        scale = max(2, min((height - 4) // 7, 12 // digits, 4))
        width = 12 // scale
        rect(group, INK, 0, TITLE_HEIGHT, WIDTH, NOTE_Y - TITLE_HEIGHT)
        self._rows = []
        for seat, name in enumerate(names):
            y = TITLE_HEIGHT + seat * height
            middle = y + height // 2
            paper = rect(group, CREAM, 0, y + 1, WIDTH, min(height, NOTE_Y - y) - 1)
            sprite(group, ICONS, SEAT + seat, 2, middle - 5)
            Text(group, 16, middle - 5, name, font=BIG)
            signs = sprite(group, ICONS, NONE, 65, middle - 5, 2)
            total = figure(group, WIDTH - 72, middle - 7 * scale // 2, width, scale, FLUSH_RIGHT)
            self._rows.append((paper, signs, total))
        self._cursor = layer(group)
        for x, y in ((0, 0), (WIDTH - 1, height - 2)):
            rect(self._cursor, RED, 0, y, WIDTH, 2)
            rect(self._cursor, RED, x, 0, 1, height)
        self._slip = layer(self._cursor, 14, height // 2 - 8)
        rect(self._slip, RED, 1, 0, 73, 17)
        self._points = figure(self._slip, 8, 1, 5, 2, CENTRED, WHITE)
        self._cursor.hidden = True

    def show(self, totals: list[int], lit: list[int], crowned: list[int], turn: int = -1) -> None:
        for seat, (paper, signs, total) in enumerate(self._rows):
            recolour(paper, SEATS[seat] if seat in lit else CREAM)
            put(signs, 0, NEXT if seat == turn else NONE)
            put(signs, 1, CROWN if seat in crowned else NONE)
            total.show(str(totals[seat]))

    def point(self, seat: int, points: int | None) -> None:
        """Frame a seat's row, with the points that it is about to get."""
        reveal(self._cursor, True)
        reveal(self._slip, points is not None)
        self._cursor.y = TITLE_HEIGHT + seat * self._height
        self._points.show(signed(points or 0))


def longest(totals: list[int]) -> int:
    return max(3, len(str(min(totals))), len(str(max(totals))))
