"""Making, changing, seating and removing people."""

from __future__ import annotations

import struct

from lib.languages import _
from lib.people.faces import ANIMALS
from lib.people.roster import (
    ANIMAL_NAMES,
    FIRST_ACCENTED,
    GUEST,
    MOST_PEOPLE,
    PEOPLE_BYTES,
    PERSON_BYTES,
    person,
    read_people,
    read_table,
    unaccented,
)
from lib.saves.store import NAME_LETTERS, PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.results.result import Result
    from lib.saves.store import Store

_SINCE = "<12I"


def animal(face: int) -> str:
    return _(ANIMAL_NAMES[face - 1])


def numbers(people: bytes) -> list[int]:
    """Of those who exist."""
    return [number for number in range(1, MOST_PEOPLE + 1) if person(people, number)[1]]


def _in_latin_1(name: str) -> bytes:
    """Padded with spaces. In UTF-8, each of its accented letters is 0xC3 and then its code less 64."""
    codes = [code if code < 128 else code + 64 for code in name.encode() if code < FIRST_ACCENTED]
    return (bytes(codes) + b" " * NAME_LETTERS)[:NAME_LETTERS]


def pack_person(name: str, face: int) -> bytes:
    """Someone without a name is called after the animal, which is stored in English."""
    return bytes((face,)) + unaccented(_in_latin_1(name or ANIMAL_NAMES[face - 1] if face else ""))


def free_faces(people: bytes) -> list[int]:
    taken = [person(people, number)[1] for number in numbers(people)]
    return [face for face in range(1, ANIMALS + 1) if face not in taken]


def set_person(store: Store, number: int, name: str, face: int) -> None:
    people, at, record = read_people(store), (number - 1) * PERSON_BYTES, pack_person(name, face)
    store.put("people", people[:at] + record + people[at + PERSON_BYTES : PEOPLE_BYTES])
    accents = (people[PEOPLE_BYTES:] + bytes(MOST_PEOPLE * NAME_LETTERS))[: MOST_PEOPLE * NAME_LETTERS]
    at, spelling = (number - 1) * NAME_LETTERS, _in_latin_1(name)
    own = spelling if max(spelling) >= FIRST_ACCENTED else bytes(NAME_LETTERS)
    accents = accents[:at] + own + accents[at + NAME_LETTERS :]
    store.put("people-accents", accents if any(accents) else b"")


def seat_person(store: Store, seat: int, number: int) -> None:
    """Someone who sits elsewhere changes places with whoever was here."""
    people = read_people(store)
    table = [other if person(people, other)[1] else GUEST for other in read_table(store)]
    if number and number in table:
        table[table.index(number)] = table[seat]
    table[seat] = number
    store.put("table", bytes(table))


def read_since(store: Store, next_serial: int = 1 << 24) -> list[int]:
    """For each number, the first result that can be its holder's. Earlier ones were someone else's."""

    def unpack(saved: bytes) -> list[int]:
        fits = len(saved) == 4 * MOST_PEOPLE
        since = list(struct.unpack(_SINCE, saved)) if fits else [0] * MOST_PEOPLE
        if not saved or (fits and max(since) <= next_serial):
            return since
        from lib.people.mending.owners import recounted_since

        pairs = zip(since, recounted_since(store))
        raise PartlySenseless(
            struct.pack(_SINCE, *[old if fits and old <= next_serial else new for old, new in pairs])
        )

    return store.read("people-since", unpack)


def write_since(store: Store, since: list[int]) -> None:
    store.put("people-since", struct.pack(_SINCE, *since))


def still_known(result: Result, since: list[int]) -> list[int]:
    """Its `who`, in which people who have been removed are guests."""
    return [GUEST if 0 < who <= MOST_PEOPLE and result.serial < since[who - 1] else who for who in result.who]
