"""Pieces together whose results and seats are whose, when the entries that say so are lost."""

from __future__ import annotations

from lib.paused.shelf import table_keys
from lib.people.career import GAMES, read_career
from lib.people.changes import read_since, write_since
from lib.people.mending.names import mended_people
from lib.people.roster import MOST_PEOPLE, MOST_SEATS, PERSON_BYTES, read_people, table_key
from lib.results.history import History
from lib.results.result import SECOND_TRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.saves.losses import Loss
    from lib.saves.store import Store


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
    for key in table_keys(store, game_keys):
        if loss.covers(table_key(key)):
            store.put(table_key(key), bytes(MOST_SEATS))
    if loss.covers("people-since"):
        write_since(store, recounted_since(store))
    if loss.covers("people"):
        named, people = read_people(store), b""
        for at, serial in enumerate(read_since(store)):
            people += bytes(PERSON_BYTES) if serial else named[at * PERSON_BYTES : (at + 1) * PERSON_BYTES]
        store.put("people", mended_people(store, people))
