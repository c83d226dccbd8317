"""The list of pages, and of the keys in them. A move needs neither."""

from __future__ import annotations

from lib.saves.entry import KEY_END, head, walk
from lib.saves.pages import PLACE_BYTES, Pages
from lib.saves.slots import SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.journal import Journal
    from lib.saves.pages import Page


def listed(journal: Journal) -> list[Page]:
    listing, at, pages = journal.pages.listing, 1, []
    while at < len(listing):
        end = at + 3 + listing[at]
        pages.append((listing[at + 3 : end].decode(), listing[end : end + PLACE_BYTES]))
        at = end + PLACE_BYTES
    return pages


def slots_of(pages: list[Page]) -> bytes:
    return b"".join([place[:2] for _, place in pages])


def as_pages(journal: Journal, pages: list[Page]) -> Pages:
    pieces = [bytes((len(pages),))] + [head(key, PLACE_BYTES) + place for key, place in pages]
    return Pages(journal.slots, b"".join(pieces), bytes([slot for slot in slots_of(pages) if slot < SLOTS]))


def lost_pages(journal: Journal) -> list[Page]:
    return [page for page in listed(journal) if not journal.locate(page)[1]]


def keys_from(journal: Journal, prefix: str) -> list[str]:
    """Those that start like this, sorted. Some may be of entries that have been removed."""
    keys = list(journal.held) + list(journal.changes) + journal.older_keys.split(KEY_END)[1:-1]
    for page in listed(journal):
        if page[0].startswith(prefix) or page == journal.pages.page_for(prefix):
            slot, length = journal.locate(page)
            keys += [entry[0] for entry in walk(journal.slots.seek(slot), length)]
    return sorted({key for key in keys if key.startswith(prefix)})


def every_entry(journal: Journal) -> dict[str, bytes]:
    """For tools: it may be more than the board's memory holds."""
    values = [(key, journal.get(key)) for key in keys_from(journal, "")]
    return {key: bytes(value) for key, value in values if value is not None}
