"""Typing a seat's name. It is saved letter by letter, and an empty one goes back to "Player N"."""

from __future__ import annotations

from lib.core.keys import SELECT, START, A, B, across, down
from lib.saves.store import NAME_LETTERS
from lib.ui.colours import SEATS, YELLOW
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import SEAT
from lib.ui.kit import ICONS, Text, layer, panel, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

ROWS = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-<")
RUB_OUT = "<"
LEFT_EDGE, TOP_EDGE = 23, 51


class Keyboard(Screen):
    """The directions choose a letter and A types it. SELECT rubs one out; B or START is done."""

    name = "keyboard"
    legend = "[A]type [SELECT]rub out [B]done"

    def enter(self, seat: int) -> None:
        group = self.group
        self._seat, self._key = seat, f"name{seat + 1}"
        self._column = self._row = 0
        page(group, f"Who is in seat {seat + 1}?")
        panel(group, SEATS[seat], 14, 20, 132, 28)
        large = layer(group, 18, 22, 2)
        sprite(large, ICONS, SEAT + seat, 0, 0)
        self._typed = Text(large, 13, 0, width=NAME_LETTERS, font=BIG)
        self._cursor = layer(group)
        panel(self._cursor, YELLOW, -5, -1, 15, 14)
        for row, letters in enumerate(ROWS):
            Text(group, LEFT_EDGE, TOP_EDGE + row * 14, "  ".join(letters), font=BIG)
        note_line(group, "Up to 8 letters.")
        self._paint()

    def _name(self) -> str:
        return bytes(self.app.store.get(self._key)).decode()

    def _paint(self) -> None:
        self._typed.show((self._name() + "_")[:NAME_LETTERS])
        self._cursor.x, self._cursor.y = LEFT_EDGE + self._column * 18, TOP_EDGE + self._row * 14

    def key(self, key: int) -> None:
        name, letter = self._name(), ROWS[self._row][self._column]
        if key in (B, START):
            self.app.pop()
        elif key == SELECT or (key == A and letter == RUB_OUT):
            self.app.store.put(self._key, name[:-1].encode())
        elif key == A and len(name) < NAME_LETTERS:
            capital = not name or name[-1] == "-"
            self.app.store.put(self._key, (name + (letter if capital else letter.lower())).encode())
        self._column = (self._column + across(key)) % len(ROWS[0])
        self._row = (self._row + down(key)) % len(ROWS)
        self._paint()
