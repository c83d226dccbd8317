"""A block of letters to type with."""

from __future__ import annotations

from lib.core.keys import SELECT, A, across, down
from lib.languages import _
from lib.ui.colours import AQUA, YELLOW
from lib.ui.fonts import BIG
from lib.ui.kit import Text, layer, panel, place, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

LEGEND = _("[A]type [SELECT]rub out [B]done")
ROWS = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-<")
RUB_OUT = "<"
_ACCENTED = ("ÄÁÀÂÃÅÆÇ", "ÉÈÊËÍÌÎÏ", "ÖÓÒÔÕØÐÞ", "ÑÜÚÙÛÝß")
_BACK = "A"  # on the key that leads back from them
_LEFT, _TOP, _PITCH, _LINE = 14, 51, 18, 14


def _small(letter: str) -> str:
    """The board's `lower` knows only ASCII. In UTF-8 too, a capital's last byte is 32 below."""
    codes = letter.encode()
    return letter if letter in "-ß" else (codes[:-1] + bytes((codes[-1] + 32,))).decode()


class Letters:
    """The directions choose a letter and A types it. SELECT rubs one out.

    With `accents`, a key at the right shows the accented letters, until one of them is typed.
    """

    def __init__(self, group: Group, accents: bool = False) -> None:
        self._column = self._row = 0
        self._rows: tuple[str, ...] = ROWS
        self._columns = len(ROWS[0]) + accents
        self._left = _LEFT if accents else _LEFT + _PITCH // 2
        self._key = rect(group, AQUA, 0, 0, 1, 1) if accents else None
        self._cursor = layer(group, self._left, _TOP)
        panel(self._cursor, YELLOW, -5, -1, 15, _LINE)
        width = 3 * self._columns - 2
        self._lines = [Text(group, self._left, _TOP + row * _LINE, width=width, font=BIG) for row in range(4)]
        self._show(ROWS)

    def _show(self, rows: tuple[str, ...]) -> None:
        self._rows = rows
        for row, line in enumerate(self._lines):
            keys = rows[row] + (_ACCENTED[row][:1] if rows == ROWS else _BACK)
            line.show("  ".join([keys[at : at + 1] for at in range(self._columns)]))
        if self._key:
            height = _LINE * (len(ROWS) if rows == ROWS else 1)
            place(
                self._key,
                _LEFT + len(ROWS[0]) * _PITCH - 5,
                _TOP - 1 + len(ROWS) * _LINE - height,
                15,
                height,
            )

    def typed(self, key: int, name: str, most: int) -> str:
        """The name after this key."""
        letter = self._rows[self._row][self._column : self._column + 1]
        self._column = (self._column + across(key)) % self._columns
        self._row = (self._row + down(key)) % len(ROWS)
        if key == A and not (letter and self._rows == ROWS):
            self._show(_ACCENTED if self._rows == ROWS else ROWS)
            self._column = self._column if letter else 0  # where the letter on that key is now
        self._cursor.x, self._cursor.y = self._left + self._column * _PITCH, _TOP + self._row * _LINE
        if key == SELECT or (key == A and letter == RUB_OUT):
            return name[:-1]
        if key == A and letter and len(name) < most:
            return name + (letter if not name or name.endswith("-") else _small(letter))
        return name
