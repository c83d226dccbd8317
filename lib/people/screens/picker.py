"""Who sits in a seat: a guest, one of the people, someone new, or a rival."""

from __future__ import annotations

from lib.match import BEST, EASY, HUMAN
from lib.people import routes
from lib.people.changes import numbers, seat_person
from lib.people.roster import GUEST, MOST_PEOPLE, person, read_people, read_table
from lib.people.screens.face_grid import FaceGrid
from lib.people.seating import RIVALS, rival_face
from lib.ui.icons import PENCIL, badge
from lib.ui.kit import ICONS
from lib.ui.page import page

_NEW = -1
_STRENGTHS = ("an easy bot", "a steady bot", "the best bot")


class Picker(FaceGrid):
    """Seats the person at the table. Where rivals may play, its result is the seat and its kind."""

    name = "people-picker"

    def enter(self, seat: int, kind: int | None = None) -> None:
        """`kind` is the seat's, as in a match; None where there are no bots."""
        self._seat, self._has_rivals = seat, kind is not None
        people, table = read_people(self.app.store), list(read_table(self.app.store))
        page(self.group, f"Who is in seat {seat + 1}?", ICONS, badge(seat))
        self._people, cells = [GUEST] + numbers(people), [(-badge(seat), "A guest, who needs no name")]
        for number in self._people[1:]:
            name, face = person(people, number)
            cells.append((face, name))
        if len(self._people) <= MOST_PEOPLE:
            self._people.append(_NEW)
            cells.append((-PENCIL, "Someone new"))
        for level in range(EASY, BEST + 1) if self._has_rivals else ():
            cells.append((rival_face(level), f"{RIVALS[level - 1]}, {_STRENGTHS[level - 1]}"))
        seated = self._people.index(table[seat]) if table[seat] in self._people else 0
        self.lay_out(cells, len(self._people) + kind - 1 if kind else seated)

    def choose(self) -> None:
        kind = max(HUMAN, self.index - len(self._people) + 1)
        result = (self._seat, kind) if self._has_rivals else None
        if not kind and self._people[self.index] == _NEW:
            self.app.replace(routes.animals, GUEST, self._seat, result)
            return
        if not kind:
            seat_person(self.app.store, self._seat, self._people[self.index])
        self.app.pop(result)
