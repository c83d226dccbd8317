"""Who sits where: a name and a face for each seat. Guests have no face, and go by their seat's number."""

from __future__ import annotations

from lib.people.faces import FIRST_RIVAL, MOODS
from lib.people.roster import person, read_people, read_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

RIVALS = ("Pip", "Moss", "Sage")  # the easy, the steady and the best bot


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
            name, face = (RIVALS[kind - 1], rival_face(kind)) if kind else person(people, table[seat])
            if not name or (kind and list(seats).count(kind) > 1):
                name = f"{name or 'Player'} {seat + 1}"
            self.names.append(name)
            self.faces.append(face)
