"""Mends a senseless list of people, so that everyone keeps their number, and with it all that is theirs."""

from __future__ import annotations

from lib.people.changes import pack_person
from lib.people.faces import ANIMALS, NO_FACE
from lib.people.roster import MOST_PEOPLE, PERSON_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def mended_people(store: Store, saved: bytes) -> bytes:
    """Whoever has a career, or left a clear trace in the list, stays; if need be as another animal."""
    saved += bytes(MOST_PEOPLE * PERSON_BYTES)
    records = [saved[at * PERSON_BYTES : (at + 1) * PERSON_BYTES] for at in range(MOST_PEOPLE)]
    names = [_readable(record[1:]) for record in records]
    faces = [record[0] if name else NO_FACE for record, name in zip(records, names)]
    people = b""
    for at, name in enumerate(names):
        face = records[at][0]
        if not (faces[at] or len(name) > 1 or store.get(f"person{at + 1}")):
            face, name = NO_FACE, ""
        elif not 0 < face <= ANIMALS:
            face = faces[at] = min(set(range(1, ANIMALS + 1)) - set(faces))
        people += pack_person(name, face)
    return people


def _readable(name: bytes) -> str:
    return "".join([chr(letter) if 32 <= letter < 127 else "?" for letter in name.rstrip(b"\0")]).strip()
