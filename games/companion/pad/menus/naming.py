"""Typing a name for own rules."""

from __future__ import annotations

from games.companion.pad.scoring.rules import NAME_LETTERS
from lib.core.keys import START, B
from lib.languages import _
from lib.ui.colours import AQUA
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import Text, layer, panel
from lib.ui.letters import LEGEND, Letters
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Naming(Screen):
    """The directions choose a letter and A types it. SELECT rubs one out; B or START is done."""

    name, legend = "pad-naming", LEGEND

    def enter(self, old: str, taken: list[str], give: Callable[[str], None]) -> None:
        group, self._old, self._taken, self._give, self._name = self.group, old, taken, give, ""
        page(group, _("What is it called?"))
        panel(group, AQUA, 4, 20, 152, 28)
        self._typed = Text(layer(group, 8, 22, 2), 0, 0, width=NAME_LETTERS, font=BIG)
        self._letters, self._note = Letters(group), note_line(group)
        self._paint()

    def _paint(self) -> None:
        self._typed.show((self._name + "_")[:NAME_LETTERS])
        if self._name in self._taken:
            self._note.show(_("Another game has that name."))
        else:
            self._note.show(
                _("Up to 12 letters.") if self._name else _("B keeps {game}.").format(game=_(self._old))
            )

    def key(self, key: int) -> None:
        if key in (B, START):
            self.app.answer(self._give, self._name if self._name not in self._taken + [""] else self._old)
        else:
            self._name = self._letters.typed(key, self._name, NAME_LETTERS)
            self._paint()
