"""Going through the whole save, which play itself never needs."""

from __future__ import annotations

from lib.saves.entry import walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal
    from lib.saves.pages import Page


def lost_pages(journal: Journal) -> list[Page]:
    return [page for page in journal.pages.listed if not journal.locate(page)[1]]


def keys_from(journal: Journal, prefix: str) -> list[str]:
    """Those that start like this, sorted. Some may be of entries that have been removed."""
    keys = list(journal.held) + list(journal.changes)
    for page in journal.pages.listed:
        if page[0].startswith(prefix) or page == journal.pages.page_for(prefix):
            slot, length = journal.locate(page)
            keys += [entry[0] for entry in walk(journal.slots.seek(slot), length)]
    return sorted({key for key in keys if key.startswith(prefix)})


def every_entry(journal: Journal) -> dict[str, bytes]:
    """For tools: it may be more than the board's memory holds."""
    values = [(key, journal.get(key)) for key in keys_from(journal, "")]
    return {key: bytes(value) for key, value in values if value is not None}
