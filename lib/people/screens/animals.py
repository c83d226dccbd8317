"""Choosing a face, which is all that it takes to make a person."""

from __future__ import annotations

from lib.languages import _
from lib.people import routes
from lib.people.changes import animal, free_faces, set_person
from lib.people.places import add_person
from lib.people.roster import person, read_people, sit_down
from lib.ui.face_grid import FaceGrid
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Animals(FaceGrid):
    """It offers the faces that nobody else has. Someone new goes on to the keyboard."""

    name = "people-animals"

    def enter(
        self,
        number: int,
        on_made: Callable[[int], None] | None = None,
        on_done: Callable[[], None] | None = None,
    ) -> None:
        """Number 0 makes someone new, whose number `on_made` gets. `on_done` follows the keyboard."""
        self._number, self._on_made, self._on_done = number, on_made, on_done
        self._people = people = read_people(self.app.store)
        own = person(people, number)[1]
        faces = sorted(free_faces(people) + [own] * bool(own))
        page(self.group, _("Pick your animal"))
        self.lay_out([(face, animal(face)) for face in faces], faces.index(own) if own in faces else 0)

    def choose(self) -> None:
        store, face = self.app.store, self.cells[self.index][0]
        if self._number:
            name, old_face = person(self._people, self._number)
            set_person(store, self._number, "" if name == animal(old_face) else name, face)
            self.app.pop()
            return
        sit_down(store)  # or the table of format 1 would seat later numbers by itself
        number = add_person(store, face, [game.key for game in self.app.menu])
        if self._on_made:
            self._on_made(number)
        self.app.replace(routes.keyboard, number, self._on_done)
