"""After damage: everyone keeps what is theirs as far as it can be told, and nobody gets another's."""

from __future__ import annotations

from lib.people.career import GAMES, read_career
from lib.people.changes import animal, read_since, write_since
from lib.people.faces import ANIMALS, NO_FACE
from lib.people.roster import MOST_PEOPLE, MOST_SEATS, PERSON_BYTES, pack_person, read_people, table_key
from lib.results.history import History
from lib.results.result import SECOND_TRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.saves.losses import Loss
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
        people += pack_person(name or (animal(face) if face else ""), face)
    return people


def _readable(name: bytes) -> str:
    return "".join([chr(letter) if 32 <= letter < 127 else "?" for letter in name.rstrip(b"\0")]).strip()


def recounted_since(store: Store) -> list[int]:
    """A career says how many games its holder has played. Earlier results were someone else's."""
    left = [read_career(store, number).get(GAMES, 0) for number in range(1, MOST_PEOPLE + 1)]
    since = [0] * MOST_PEOPLE
    for result in History(store).latest_first():
        for at in [who - 1 for who in result.who if 0 < who <= MOST_PEOPLE]:
            if left[at] <= 0:
                since[at] = since[at] or result.serial + 1
            elif not result.flags & SECOND_TRY:
                left[at] -= 1
    return since


def mend_after_loss(store: Store, loss: Loss, game_keys: Sequence[str]) -> None:
    """Without these entries the save would pass for format 1, where seat n is person n and always was."""
    for key in ["", "last"] + list(game_keys):
        if loss.covers(table_key(key)):
            store.put(table_key(key), bytes(MOST_SEATS))
    if loss.covers("people-since"):
        write_since(store, recounted_since(store))
    if loss.covers("people"):
        named, people = read_people(store), b""
        for at, serial in enumerate(read_since(store)):
            people += bytes(PERSON_BYTES) if serial else named[at * PERSON_BYTES : (at + 1) * PERSON_BYTES]
        store.put("people", mended_people(store, people))
