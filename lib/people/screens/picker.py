"""Who sits in a seat: a guest, one of the people, someone new, or a rival."""

from __future__ import annotations

from lib.languages import _
from lib.match import BEST, EASY, HUMAN
from lib.people import routes
from lib.people.changes import seat_person
from lib.people.roster import GUEST, read_table
from lib.people.screens.people_grid import NEW, PeopleGrid
from lib.people.seating import rival_face, rival_name
from lib.ui.icons import badge
from lib.ui.kit import ICONS
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_STRENGTHS = (_("{name}, an easy bot"), _("{name}, a steady bot"), _("{name}, the best bot"))


class Picker(PeopleGrid):
    """Seats the person at the table."""

    name = "people-picker"

    def enter(
        self,
        seat: int,
        kind: int = HUMAN,
        on_kind: Callable[[int], None] | None = None,
        is_free: bool = False,
    ) -> None:
        """Rivals are offered only with `on_kind`, which then gets the seat's new kind, as in a match.

        For a seat that `is_free`, it opens on someone new.
        """
        self._seat, self._on_kind = seat, on_kind
        page(self.group, _("Who is in seat {number}?").format(number=seat + 1), ICONS, badge(seat))
        cells, seated = self.people_cells(seat), read_table(self.app.store)[seat]
        for level in range(EASY, BEST + 1) if on_kind else ():
            cells.append((rival_face(level), _STRENGTHS[level - 1].format(name=rival_name(level))))
        seated = NEW if is_free else seated
        at = self.people.index(seated) if seated in self.people else 0
        self.lay_out(cells, len(self.people) + kind - 1 if kind else at)

    def choose(self) -> None:
        store, seat, on_kind = self.app.store, self._seat, self._on_kind
        kind = max(HUMAN, self.index - len(self.people) + 1)
        if not kind and self.people[self.index] == NEW:
            done = (lambda: on_kind(kind)) if on_kind else None
            self.app.replace(routes.animals, GUEST, lambda made: seat_person(store, seat, made), done)
            return
        if not kind:
            seat_person(store, seat, self.people[self.index])
        if on_kind:
            self.app.answer(on_kind, kind)
        else:
            self.app.pop()
