"""With saving off, every change stays in memory. This keeps those from crowding out a game."""

from __future__ import annotations

from lib.saves.entry import size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal

_RECORDS = ("history", "results", "person", "kept")  # how the keys start; they only make sense together
_MOST_RECORD_BYTES = 1500


def limit_unsaved_records(journal: Journal) -> None:
    """Before a game, too many new records give way to those that were saved."""
    changes = journal.changes
    records = {
        key: changes[key]
        for key in changes
        if any(key.startswith(start) for start in _RECORDS) and (changes[key] or key == "results")
    }
    if size(records) > _MOST_RECORD_BYTES:
        for key in records:
            del changes[key]
