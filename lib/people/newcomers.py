"""A new device offers its empty seats as animals, so that even a first game has faces and stickers."""

from __future__ import annotations

from lib.people.changes import numbers, seat_person, set_person
from lib.people.faces import ANIMALS
from lib.people.roster import MOST_PEOPLE, person, read_people, sit_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def free_faces(people: bytes) -> list[int]:
    taken = [person(people, number)[1] for number in numbers(people)]
    return [face for face in range(1, ANIMALS + 1) if face not in taken]


def welcome(store: Store, seat: int, face: int) -> None:
    """Make a person of this animal, in this seat."""
    number = min(set(range(1, MOST_PEOPLE + 1)) - set(numbers(read_people(store))))
    sit_down(store)  # or the table of format 1 would seat the new number by itself
    set_person(store, number, "", face)
    seat_person(store, seat, number)
