"""With saving off, every change stays in memory. This keeps those from crowding out a game."""

from __future__ import annotations

import gc

from lib.saves.entry import size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal

_RECORDS = ("history", "results", "person", "kept")  # how the keys start; they only make sense together
_MOST_RECORD_BYTES = 1500


def make_room(journal: Journal, for_a_game: bool) -> None:
    """While no screen is open. Before a game, too many new records give way to those that were saved."""
    changes = journal.changes
    records = {
        key: changes[key]
        for key in changes
        if any(key.startswith(start) for start in _RECORDS) and (changes[key] or key == "results")
    }
    if for_a_game and size(records) > _MOST_RECORD_BYTES:
        for key in records:
            del changes[key]
    gc.collect()
    # Fresh copies land low in the heap. The old ones lie wherever the last screen had room.
    journal.changes = {
        key.encode().decode(): None if value is None else bytes(memoryview(value))
        for key, value in changes.items()
    }
