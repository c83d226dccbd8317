"""Making, changing, seating and removing people."""

from __future__ import annotations

import struct

from lib.people.faces import NO_FACE
from lib.people.roster import GUEST, MOST_PEOPLE, PERSON_BYTES, person, read_people, read_table, table_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.results.result import Result
    from lib.saves.store import Store

_ANIMALS = "Cat Dog Rabbit Bear Frog Panda Lion Mouse Penguin Chick Owl Ladybird"


def animal(face: int) -> str:
    return _ANIMALS.split()[face - 1]


def numbers(people: bytes) -> list[int]:
    """Of those who exist."""
    return [number for number in range(1, MOST_PEOPLE + 1) if person(people, number)[1]]


def set_person(store: Store, number: int, name: str, face: int) -> None:
    """Someone without a name is called after the animal."""
    people, at = read_people(store), (number - 1) * PERSON_BYTES
    record = bytes((face,)) + ("%-8s" % (name or animal(face) if face else "")).encode()
    store.put("people", people[:at] + record + people[at + PERSON_BYTES :])


def seat_person(store: Store, seat: int, number: int) -> None:
    """Someone who sits elsewhere changes places with whoever was here."""
    people = read_people(store)
    table = [other if person(people, other)[1] else GUEST for other in read_table(store)]
    if number and number in table:
        table[table.index(number)] = table[seat]
    table[seat] = number
    store.put("table", bytes(table))


def _unpack_since(saved: bytes) -> list[int]:
    if saved and len(saved) != 4 * MOST_PEOPLE:
        raise ValueError
    return list(struct.unpack(f"<{MOST_PEOPLE}I", saved or bytes(4 * MOST_PEOPLE)))


def read_since(store: Store) -> list[int]:
    """For each number, the first result that can be its holder's. Earlier ones were someone else's."""
    return store.read("people-since", _unpack_since)


def still_known(result: Result, since: list[int]) -> list[int]:
    """Its `who`, in which people who have been removed are guests."""
    return [GUEST if 0 < who <= MOST_PEOPLE and result.serial < since[who - 1] else who for who in result.who]


def remove_person(store: Store, number: int, next_serial: int, game_keys: Sequence[str]) -> None:
    """Past results and games in play keep the seat, as a guest's."""
    for key in ["", "last"] + list(game_keys):
        table = read_table(store, key)
        if number in list(table):
            store.put(table_key(key), bytes([GUEST if at == number else at for at in table]))
    since = read_since(store)
    since[number - 1] = next_serial
    store.put("people-since", struct.pack(f"<{MOST_PEOPLE}I", *since))
    store.put(f"person{number}", b"")
    set_person(store, number, "", NO_FACE)
