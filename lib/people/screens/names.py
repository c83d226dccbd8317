"""Everyone whom the device knows."""

from __future__ import annotations

from lib.core.keys import SELECT
from lib.languages import _
from lib.people import routes
from lib.people.changes import numbers
from lib.people.roster import GUEST, MOST_PEOPLE, person, read_people
from lib.ui.icons import PENCIL, PEOPLE
from lib.ui.kit import FACE_ART, ICONS, load_art
from lib.ui.menu import FACE, Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class Names(Menu):
    name = "names"

    def enter(self, number: int = GUEST) -> None:
        """It opens on this person, or on whoever comes next. The people's pages take its place in turn."""
        self.index = len([other for other in numbers(read_people(self.app.store)) if other < number])
        self.faces = load_art(FACE_ART)
        page(self.group, _("People"), ICONS, PEOPLE)
        self.build()

    def rows(self) -> list[Row]:
        people = read_people(self.app.store)
        self._numbers = numbers(people)
        rows = [
            command(FACE * face, name, _("Stickers, wins and bests."), self._open)
            for name, face in [person(people, number) for number in self._numbers]
        ]
        return rows + [command(PENCIL, _("Someone new"), _("Pick an animal and a name."), self._open)] * (
            len(rows) < MOST_PEOPLE
        )

    def legend_of_row(self) -> str:
        is_person = self.index < len(self._numbers)
        return _("[A]open [SELECT]stickers [B]back") if is_person else super().legend_of_row()

    def key(self, key: int) -> None:
        if key == SELECT and self.index < len(self._numbers):
            self.app.push(routes.album, self._numbers[self.index])
        else:
            super().key(key)

    def _open(self) -> None:
        if self.index < len(self._numbers):
            self.app.replace(routes.person_page, self._numbers[self.index])
        else:
            self.app.push(routes.animals, GUEST)
