"""The people that the device knows, and the table that they sit at. docs/saves.md has the format."""

from __future__ import annotations

from lib.people.faces import ANIMALS, NO_FACE
from lib.saves.old_formats import seat_names
from lib.saves.store import NAME_LETTERS, plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

GUEST, MOST_PEOPLE, MOST_SEATS = 0, 12, 8  # people are numbered from 1
PERSON_BYTES = 1 + NAME_LETTERS  # a face (none: the place is free), and a name padded with spaces


def _checked(saved: bytes) -> bytes:
    if saved and len(saved) != MOST_PEOPLE * PERSON_BYTES:
        raise ValueError
    for at in range(0, len(saved), PERSON_BYTES):
        name = plain_text(saved[at + 1 : at + PERSON_BYTES]).strip()
        if saved[at] > ANIMALS or bool(saved[at]) != bool(name):
            raise ValueError
    return saved


def read_people(store: Store) -> bytes:
    """Until the list is first changed, it is the seats' names of format 1."""
    people = store.read("people", _checked)
    if not people:
        for number, name in enumerate((seat_names(store) + [""] * MOST_PEOPLE)[:MOST_PEOPLE], 1):
            people += bytes((number if name else NO_FACE,)) + ("%-8s" % name).encode()
    return people


def person(people: bytes, number: int) -> tuple[str, int]:
    """The name and face; "" and NO_FACE for a guest, or for a number that nobody has."""
    at = (number - 1) * PERSON_BYTES
    if not 0 <= at < len(people):
        return "", NO_FACE
    return people[at + 1 : at + PERSON_BYTES].decode().strip(), people[at]


def table_key(key: str) -> str:
    return key + "-table" if key else "table"


def read_table(store: Store, key: str = "") -> bytes:
    """Each seat's person in the game with this key; without one, at the table that was last set up."""
    table = store.get(table_key(key)) or range(1, MOST_SEATS + 1)
    return (bytes(table) + bytes(MOST_SEATS))[:MOST_SEATS]


def sit_down(store: Store, key: str = "") -> None:
    """Give the game with this key the table that was last set up, with guests for people who do not exist."""
    people = read_people(store)
    store.put(
        table_key(key),
        bytes([number if person(people, number)[1] else GUEST for number in read_table(store)]),
    )
