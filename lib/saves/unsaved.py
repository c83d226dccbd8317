"""With saving off, every change stays in memory. This keeps those from crowding out a game."""

from __future__ import annotations

from lib.saves.entry import KEY_END, size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.entry import Value
    from lib.saves.journal import Journal

_RECORDS = ("history", "results", "person", "kept")  # how the keys start; they only make sense together
_MOST_RECORD_BYTES = 1500


def gather_unsaved(journal: Journal, before_a_game: bool) -> None:
    """The changes lie wherever they were made, and cut the heap up. Fresh copies land close together."""
    changes = every_change(journal)
    if before_a_game:
        _limit_records(changes)
    keys = KEY_END.join([""] + list(changes) + [""])
    journal.older_values = [value and value[:] for value in changes.values()]
    journal.older_keys, journal.changes = keys, {}


def every_change(journal: Journal) -> dict[str, Value]:
    changes = dict(zip(journal.older_keys.split(KEY_END)[1:], journal.older_values))
    changes.update(journal.changes)
    return changes


def _limit_records(changes: dict[str, Value]) -> None:
    """Too many new records give way to those that were saved."""
    records = {
        key: changes[key]
        for key in changes
        if any(key.startswith(start) for start in _RECORDS) and (changes[key] or key == "results")
    }
    if size(records) > _MOST_RECORD_BYTES:
        for key in records:
            del changes[key]
