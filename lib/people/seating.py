"""Who sits where: a name and a face for each seat. Guests have no face, and go by their seat's number."""

from __future__ import annotations

from lib.languages import N_, _
from lib.people.faces import FIRST_RIVAL, MOODS
from lib.people.roster import person, read_people, read_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

RIVALS = (N_("Pip"), N_("Moss"), N_("Sage"))  # the easy, the steady and the best bot


def guest_name(seat: int) -> str:
    # Translators: at most 8 letters, like every name.
    return _("Player {number}").format(number=seat + 1)


def rival_name(kind: int) -> str:
    return _(RIVALS[kind - 1])


def rival_face(kind: int) -> int:
    return FIRST_RIVAL + MOODS * (kind - 1)


class Seating:
    """`seats` has each one's kind, as in a match. `key` says whose table it is, as for `read_table`."""

    def __init__(self, store: Store, seats: bytes, key: str = "") -> None:
        self._people, self._table = read_people(store), read_table(store, key)
        self.change_kinds(seats)

    def change_kinds(self, seats: bytes) -> None:
        people, table = self._people, self._table
        self.names: list[str] = []
        self.faces: list[int] = []
        for seat, kind in enumerate(seats):
            name, face = (rival_name(kind), rival_face(kind)) if kind else person(people, table[seat])
            if kind and list(seats).count(kind) > 1:
                name = f"{name} {seat + 1}"
            self.names.append(name or guest_name(seat))
            self.faces.append(face)
