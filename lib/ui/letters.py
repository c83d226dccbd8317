"""A block of letters to type with."""

from __future__ import annotations

from lib.core.keys import SELECT, A, across, down
from lib.ui.colours import YELLOW
from lib.ui.fonts import BIG
from lib.ui.kit import Text, layer, panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

LEGEND = "[A]type [SELECT]rub out [B]done"
ROWS = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-<")
RUB_OUT = "<"
LEFT_EDGE, TOP_EDGE = 23, 51


class Letters:
    """The directions choose a letter and A types it. SELECT rubs one out."""

    def __init__(self, group: Group) -> None:
        self._column = self._row = 0
        self._cursor = layer(group, LEFT_EDGE, TOP_EDGE)
        panel(self._cursor, YELLOW, -5, -1, 15, 14)
        for row, letters in enumerate(ROWS):
            Text(group, LEFT_EDGE, TOP_EDGE + row * 14, "  ".join(letters), font=BIG)

    def typed(self, key: int, name: str, most: int) -> str:
        """The name after this key."""
        letter = ROWS[self._row][self._column]
        self._column = (self._column + across(key)) % len(ROWS[0])
        self._row = (self._row + down(key)) % len(ROWS)
        self._cursor.x, self._cursor.y = LEFT_EDGE + self._column * 18, TOP_EDGE + self._row * 14
        if key == SELECT or (key == A and letter == RUB_OUT):
            return name[:-1]
        if key == A and len(name) < most:
            return name + (letter if not name or name[-1] == "-" else letter.lower())
        return name
