"""The people that the device knows, and the table that they sit at. docs/saves.md has the format."""

from __future__ import annotations

from lib.languages import N_, _
from lib.people.faces import ANIMALS, NO_FACE
from lib.saves.store import NAME_LETTERS, PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

GUEST, MOST_PEOPLE, MOST_SEATS = 0, 12, 8  # people are numbered from 1
PERSON_BYTES = 1 + NAME_LETTERS  # a face (none: the place is free), and a name padded with spaces
PEOPLE_BYTES = MOST_PEOPLE * PERSON_BYTES
ANIMAL_NAMES = (
    N_("Cat"), N_("Dog"), N_("Rabbit"), N_("Bear"), N_("Frog"), N_("Panda"),
    N_("Lion"), N_("Mouse"), N_("Penguin"), N_("Chick"), N_("Owl"), N_("Ladybird"),
)  # fmt: skip
FIRST_ACCENTED = 0xC0
_UNACCENTED = b"AAAAAAACEEEEIIIIDNOOOOO\0OUUUUYTsaaaaaaaceeeeiiiidnooooo\0ouuuuyty"  # Latin-1, from there on


def read_people(store: Store) -> bytes:
    """The list, and then any accents. Until it is first changed, it is the seats' names of format 1."""

    def checked(saved: bytes) -> bytes:
        is_whole = len(saved) in (0, PEOPLE_BYTES)
        for at in range(0, len(saved) if is_whole else 0, PERSON_BYTES):
            face, name = saved[at], saved[at + 1 : at + PERSON_BYTES]
            if face > ANIMALS or min(name) < 32 or max(name) > 126 or bool(face) != bool(name.strip()):
                is_whole = False
        if is_whole:
            return saved
        from lib.people.mending.names import mended_people

        raise PartlySenseless(mended_people(store, saved))

    if people := store.read("people", checked):
        return people + store.get("people-accents")
    if any(store.get(f"name{seat}") for seat in range(1, 6)):
        from lib.saves.old_formats import people_from_names

        return people_from_names(store)
    return b"\0        " * MOST_PEOPLE


def unaccented(name: bytes) -> bytes:
    return bytes([code if code < FIRST_ACCENTED else _UNACCENTED[code - FIRST_ACCENTED] for code in name])


def person(people: bytes, number: int) -> tuple[str, int]:
    """The name as it is shown, and the face; "" and NO_FACE for a guest, or for a number that nobody has."""
    if not 0 < number <= MOST_PEOPLE:
        return "", NO_FACE
    at, accents_at = (number - 1) * PERSON_BYTES, PEOPLE_BYTES + (number - 1) * NAME_LETTERS
    face, spelling = people[at], people[at + 1 : at + PERSON_BYTES]
    accented = people[accents_at : accents_at + NAME_LETTERS]
    if any(accented) and unaccented(accented) == spelling:  # an earlier release may have renamed them
        spelling = b"".join(
            [bytes((code,) if code < FIRST_ACCENTED else (0xC3, code - 64)) for code in accented]
        )
    name = spelling.decode().strip()
    return _(name) if face and name == ANIMAL_NAMES[face - 1] else name, face


def table_key(key: str) -> str:
    return key + "-table" if key else "table"


def _checked_table(saved: bytes) -> bytes:
    """Of two seats that name one person, neither can be trusted."""
    seats = list(saved[:MOST_SEATS])
    sensible = bytes([who if who <= MOST_PEOPLE and seats.count(who) == 1 else GUEST for who in seats])
    if sensible != saved:
        raise PartlySenseless(sensible)
    return saved


def read_table(store: Store, key: str = "") -> bytes:
    """Each seat's person in the game with this key; without one, at the table that was last set up."""
    table = store.read(table_key(key), _checked_table) or range(1, MOST_SEATS + 1)
    return (bytes(table) + bytes(MOST_SEATS))[:MOST_SEATS]


def sit_down(store: Store, key: str = "") -> None:
    """Give the game with this key the table that was last set up, with guests for people who do not exist."""
    people = read_people(store)
    store.put(
        table_key(key),
        bytes([number if person(people, number)[1] else GUEST for number in read_table(store)]),
    )
