"""Who sits in a seat: a guest, one of the people, someone new, or a rival."""

from __future__ import annotations

from lib.match import BEST, EASY, HUMAN
from lib.people import routes
from lib.people.changes import numbers, seat_person
from lib.people.roster import GUEST, MOST_PEOPLE, person, read_people, read_table
from lib.people.seating import RIVALS, rival_face
from lib.ui.face_grid import FaceGrid
from lib.ui.icons import PENCIL, badge
from lib.ui.kit import ICONS
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NEW = -1
_STRENGTHS = ("an easy bot", "a steady bot", "the best bot")


class Picker(FaceGrid):
    """Seats the person at the table."""

    name = "people-picker"

    def enter(self, seat: int, kind: int = HUMAN, on_kind: Callable[[int], None] | None = None) -> None:
        """Rivals are offered only with `on_kind`, which then gets the seat's new kind, as in a match."""
        self._seat, self._on_kind = seat, on_kind
        people, table = read_people(self.app.store), list(read_table(self.app.store))
        page(self.group, f"Who is in seat {seat + 1}?", ICONS, badge(seat))
        self._people, cells = [GUEST] + numbers(people), [(-badge(seat), "A guest, who needs no name")]
        for number in self._people[1:]:
            name, face = person(people, number)
            cells.append((face, name))
        if len(self._people) <= MOST_PEOPLE:
            self._people.append(_NEW)
            cells.append((-PENCIL, "Someone new"))
        for level in range(EASY, BEST + 1) if on_kind else ():
            cells.append((rival_face(level), f"{RIVALS[level - 1]}, {_STRENGTHS[level - 1]}"))
        seated = self._people.index(table[seat]) if table[seat] in self._people else 0
        self.lay_out(cells, len(self._people) + kind - 1 if kind else seated)

    def choose(self) -> None:
        kind = max(HUMAN, self.index - len(self._people) + 1)
        on_kind = self._on_kind
        done = (lambda: on_kind(kind)) if on_kind else None
        if not kind and self._people[self.index] == _NEW:
            self.app.replace(routes.animals, GUEST, self._seat, done)
            return
        if not kind:
            seat_person(self.app.store, self._seat, self._people[self.index])
        if on_kind:
            self.app.answer(on_kind, kind)
        else:
            self.app.pop()
