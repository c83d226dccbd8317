"""A new device offers its empty seats as animals, so that even a first game has faces and stickers."""

from __future__ import annotations

from lib.people.changes import numbers, seat_person
from lib.people.faces import ANIMALS
from lib.people.places import add_person
from lib.people.roster import person, sit_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.saves.store import Store


def free_faces(people: bytes) -> list[int]:
    taken = [person(people, number)[1] for number in numbers(people)]
    return [face for face in range(1, ANIMALS + 1) if face not in taken]


def welcome(store: Store, seat: int, face: int, game_keys: Sequence[str]) -> None:
    """Make a person of this animal, in this seat."""
    sit_down(store)  # or the table of format 1 would seat later numbers by itself
    seat_person(store, seat, add_person(store, face, game_keys))
