"""Who sits at a game's table, as a result names them."""

from __future__ import annotations

from lib.people.roster import GUEST, person, read_people, read_table
from lib.results.result import RIVAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def who_sits(store: Store, key: str, kinds: bytes) -> bytes:
    """For a Result: who is in each seat of the game with this key. `kinds` are as in a match."""
    people, table = read_people(store), read_table(store, key)
    return bytes(
        [
            RIVAL + kind if kind else table[seat] if person(people, table[seat])[1] else GUEST
            for seat, kind in enumerate(kinds)
        ]
    )
