"""Moves entries from the journal's record into the pages.

A page is never changed. Its successor goes to free slots, and counts only once a record lists it. Each is
written twice, so that one bad sector costs nothing.
"""

from __future__ import annotations

import struct

from lib.saves import NO_FILES
from lib.saves.entry import head, size, walk
from lib.saves.listing import as_pages, listed, lost_pages, slots_of
from lib.saves.pages import PLACE
from lib.saves.slots import PAGE_SLOTS, RECORD, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from lib.saves.entry import Value
    from lib.saves.journal import Journal
    from lib.saves.pages import Page, Pages

_KEPT_FOR_RECORDS = 6  # of the journal's slots, which the pages share until they have a file of their own
_AFTER_A_SPLIT = RECORD * 5 // 8
_IN_BULK = RECORD * 3 // 4  # when a computer writes a whole save, which would otherwise take the most pages
_PIECE = 128


def put_away(journal: Journal, entries: dict[str, Value]) -> bool:
    """Save these in the pages, and the journal's others in a record. Returns whether there was room."""
    if any(size({key: entries[key]}) > RECORD for key in entries):
        return False
    try:
        # Pages written into another save's file would be lost when the right file is put in its place.
        if not journal.has_checked_pages and lost_pages(journal):
            return False
        journal.has_checked_pages = True
        pages = _with_entries(journal, entries)
    except (OSError, ValueError):
        return False
    except MemoryError:
        journal.lacked_memory = True
        return False
    return journal.write_record(
        pages, {key: value for key, value in journal.held.items() if key not in entries}
    )


def _with_entries(journal: Journal, entries: dict[str, Value]) -> Pages:
    """New pages; the old ones stay in force. Raises OSError for lack of room."""
    pages = journal.pages
    free = _free_slots(journal, slots_of(listed(journal)) + bytes((journal.slot,)))
    by_page: dict[Page | None, dict[str, Value]] = {}
    for key, value in entries.items():
        by_page.setdefault(pages.page_for(key) if pages.listing[0] else None, {})[key] = value
    old: list[Page | None] = list(listed(journal)) or [None]
    new: list[Page] = []
    for page in old:
        if page in by_page:
            new += _Successor(journal, page, by_page[page]).write(free)
        elif page:
            new.append(page)
    return as_pages(journal, new)


def _free_slots(journal: Journal, taken: bytes) -> Iterator[int]:
    """They take turns, which spreads the wear."""
    count = journal.slots.count
    first = _KEPT_FOR_RECORDS if count == SLOTS else SLOTS
    for step in range(count - first):
        slot = first + (2 * journal.sequence + step) % (count - first)
        if bytes((slot,)) not in taken:
            yield slot
    if count < SLOTS + PAGE_SLOTS:
        journal.problem = NO_FILES


class _Successor:
    """A page with changes sorted in. It is read anew for each use, since the heap may have no room for it."""

    def __init__(self, journal: Journal, page: Page | None, changes: dict[str, Value]) -> None:
        self._slots, self._changes = journal.slots, changes
        self._slot, self._length = journal.locate(page) if page else (0, 0)

    def write(self, free: Iterator[int]) -> list[Page]:
        """As one page, or several if it has outgrown that, or none if it has become empty."""
        slots, starts, pages = self._slots, self._starts(RECORD), []
        if len(starts) > 1:
            starts = self._starts(_AFTER_A_SPLIT if len(starts) == 2 else _IN_BULK)
        for at, start in enumerate(starts):
            copies = []
            for slot in free:
                length, crc = slots.write(slot, self._pieces(starts[at : at + 2]))
                if slots.checksum(slots.seek(slot), length) == crc:
                    copies.append(slot)
                if len(copies) == 2:
                    break
            else:
                raise OSError
            pages.append((start, struct.pack(PLACE, copies[0], copies[1], length, crc)))
        return pages

    def _starts(self, limit: int) -> list[str]:
        """The first key of each page, if they are filled to this limit."""
        starts, used = [], RECORD
        for key, length, _ in self._merged():
            needed = len(head(key, length)) + length
            if used + needed > limit:
                starts.append(key)
                used = 0
            used += needed
        return starts

    def _merged(self) -> Iterator[tuple[str, int, int]]:
        changes = self._changes
        added = [(key, len(value), 0) for key, value in changes.items() if value is not None]
        added.sort(reverse=True)
        for entry in walk(self._slots.seek(self._slot), self._length):
            while added and added[-1] < entry:
                yield added.pop()
            if entry[0] not in changes:
                yield entry
        while added:
            yield added.pop()

    def _pieces(self, bounds: list[str]) -> Iterator[Any]:
        """The bytes from one key up to the next."""
        file = self._slots.seek(self._slot)
        for key, length, at in self._merged():
            if key in bounds[1:]:
                return
            if key >= bounds[0]:
                yield head(key, length)
                if key in self._changes:
                    yield self._changes[key]
                else:
                    for offset in range(0, length, _PIECE):
                        file.seek(at + offset)
                        yield file.read(min(_PIECE, length - offset))
