"""The base of the screens on which someone is chosen by their face."""

from __future__ import annotations

from lib.core.keys import SELECT
from lib.languages import _
from lib.people import routes
from lib.people.changes import numbers
from lib.people.roster import GUEST, MOST_PEOPLE, person, read_people
from lib.ui.face_grid import FaceGrid
from lib.ui.icons import PENCIL, badge

NEW = -1  # in place of a person's number


class PeopleGrid(FaceGrid):
    """As a grid of faces; SELECT on a person's opens their album."""

    def people_cells(self, seat: int) -> list[tuple[int, str]]:
        """A guest, the people, and someone new. `people` then has the number for each."""
        people = read_people(self.app.store)
        self.people, cells = [GUEST] + numbers(people), [(-badge(seat), _("A guest, who needs no name"))]
        for number in self.people[1:]:
            name, face = person(people, number)
            cells.append((face, name))
        if len(self.people) <= MOST_PEOPLE:
            self.people.append(NEW)
            cells.append((-PENCIL, _("Someone new")))
        return cells

    def _person(self) -> int:
        return max(GUEST, self.people[self.index]) if self.index < len(self.people) else GUEST

    def point(self) -> None:
        super().point()
        self.legend = _("[A]choose[SELECT]stickers[B]back") if self._person() else FaceGrid.legend

    def key(self, key: int) -> None:
        if key == SELECT and self._person():
            self.app.push(routes.album, self._person())
        else:
            super().key(key)
