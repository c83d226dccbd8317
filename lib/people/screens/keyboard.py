"""Typing a person's name. It is saved letter by letter; an empty one becomes the animal's."""

from __future__ import annotations

from lib.core.keys import START, B
from lib.languages import _
from lib.people.changes import animal, set_person
from lib.people.roster import person, read_people
from lib.saves.store import NAME_LETTERS
from lib.ui.colours import AQUA
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import FACE_ART, Text, layer, load_art, panel, sprite
from lib.ui.letters import LEGEND, Letters
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Keyboard(Screen):
    """The directions choose a letter and A types it. SELECT rubs one out; B or START is done."""

    name = "keyboard"
    legend = LEGEND

    def enter(self, number: int, on_done: Callable[[], None] | None = None) -> None:
        group, self._number, self._on_done = self.group, number, on_done
        name, face = person(read_people(self.app.store), self._number)
        self._face = face or self._number
        self._name = "" if name == animal(self._face) else name
        page(group, _("What is your name?"))
        panel(group, AQUA, 14, 20, 132, 28)
        large = layer(group, 18, 22, 2)
        sprite(large, load_art(FACE_ART), self._face, 0, 0)
        self._typed = Text(large, 13, 0, width=NAME_LETTERS, font=BIG)
        self._letters = Letters(group, accents=True)
        self._note = note_line(group)
        self._paint()

    def _rename(self, name: str) -> None:
        self._name = name
        set_person(self.app.store, self._number, name, self._face)

    def _paint(self) -> None:
        self._typed.show((self._name + "_")[:NAME_LETTERS])
        if self._name:
            self._note.show(_("Up to 8 letters."))
        else:
            self._note.show(_("Or press B, to be {name}.").format(name=animal(self._face)))

    def key(self, key: int) -> None:
        if key in (B, START) and self._on_done:
            self.app.answer(self._on_done)
        elif key in (B, START):
            self.app.pop()
        elif (name := self._letters.typed(key, self._name, NAME_LETTERS)) != self._name:
            self._rename(name)
        self._paint()
