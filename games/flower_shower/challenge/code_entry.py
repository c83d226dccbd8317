"""Typing a challenge's code."""

from __future__ import annotations

from games.flower_shower.challenge.codes import CODE_LENGTH, SIGNS, number_of, spaced
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.ui.colours import AQUA, ORANGE, YELLOW
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import Text, layer, panel, recolour
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_COLUMNS, _ROWS, _LEFT, _TOP = 8, 4, 14, 51


class CodeEntry(Screen):
    """The directions choose a sign, A types it and SELECT rubs one out. A right code closes the screen."""

    name = "flower-code"
    legend = _("[A]type [SELECT]rub out [B]back")

    def enter(self, on_code: Callable[[int], None]) -> None:
        group, self._on_code, self._signs = self.group, on_code, ""
        self._column = self._row = 0
        page(group, _("Type the code"))
        self._box = panel(group, AQUA, 24, 20, 112, 28)
        self._typed = Text(layer(group, 32, 22, 2), 0, 0, width=CODE_LENGTH + 1, font=BIG)
        self._cursor = layer(group, _LEFT, _TOP)
        panel(self._cursor, YELLOW, -5, -1, 15, 14)
        for row in range(_ROWS):
            signs = SIGNS[row * _COLUMNS : (row + 1) * _COLUMNS]
            Text(group, _LEFT, _TOP + row * 14, "  ".join(signs), font=BIG)
        self._note = note_line(group)
        self._show("")

    def _show(self, signs: str) -> None:
        self._signs, is_wrong = signs, len(signs) == CODE_LENGTH
        if is_wrong:
            try:
                self.app.answer(self._on_code, number_of(signs))
                return
            except ValueError:
                pass
        self._typed.show(spaced(signs + "_" * (CODE_LENGTH - len(signs))))
        recolour(self._box, ORANGE if is_wrong else AQUA)
        self._note.show(_("A sign is wrong. Look again.") if is_wrong else _("Codes have no I, L, O or U."))

    def key(self, key: int) -> None:
        if key == B:
            self.app.pop()
        elif key == SELECT:
            self._show(self._signs[:-1])
        elif key == A:
            self._show(self._signs[: CODE_LENGTH - 1] + SIGNS[self._row * _COLUMNS + self._column])
        else:
            self._column = (self._column + across(key)) % _COLUMNS
            self._row = (self._row + down(key)) % _ROWS
            self._cursor.x, self._cursor.y = _LEFT + self._column * 18, _TOP + self._row * 14
