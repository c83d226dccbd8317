"""The whole save at once. For tools: it may be more than the board's memory holds."""

from __future__ import annotations

from lib.saves.entry import walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal


def every_entry(journal: Journal) -> dict[str, bytes]:
    keys = list(journal.held) + list(journal.changes)
    for page in journal.pages.listed:
        slot, length = journal.pages.intact_copy(page)
        keys += [entry[0] for entry in walk(journal.slots.seek(slot), length)]
    values = [(key, journal.get(key)) for key in sorted(keys)]
    return {key: bytes(value) for key, value in values if value is not None}
