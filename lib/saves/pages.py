"""The entries that are not in play, sorted by key into pages that stay on the flash until asked for.

A page is never changed. Its successor goes to free slots, and counts only once a journal record lists it.
Each is kept twice, so that one bad sector costs nothing.
"""

from __future__ import annotations

import struct

from lib.saves.entry import REMOVED, head, walk
from lib.saves.slots import RECORD, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.entry import Value
    from lib.saves.slots import Slots

    Page = tuple[str, bytes]  # its first key, and its place
    Changes = dict[str, Value]

PLACE, PLACE_BYTES = "<BBHI", 8  # the slots of both copies, the length and the checksum
_KEPT_FOR_RECORDS = 6  # of the journal's slots, which pages share until they have a file of their own
_AFTER_A_SPLIT = RECORD * 5 // 8
_SMALL = 32
_PIECE = 128


class NoRoom(Exception):
    pass


def slots_of(pages: list[Page]) -> list[int]:
    return [slot for _, place in pages for slot in place[:2]]


class Pages:
    def __init__(self, slots: Slots, listed: list[Page]) -> None:
        self._slots, self.listed = slots, listed
        self.lost_one = False  # and it has been taken off the list
        self.forget()

    def forget(self) -> None:
        """Free the memory of what has been looked up."""
        self._small: dict[str, bytes | None] = {}
        self._intact: dict[bytes, int] = {}

    def get(self, key: str) -> bytes | None:
        if key in self._small or not self.listed:
            return self._small.get(key)
        value = None
        for found, length, slot, at in self._entries(self._page_for(key)):
            if found >= key:
                value = self._slots.seek(slot, at).read(length) if found == key else None
                break
        if len(value or b"") <= _SMALL:
            self._small[key] = value
        return value

    def keys(self) -> list[str]:
        return [entry[0] for page in self.listed[:] for entry in self._entries(page)]

    def _page_for(self, key: str) -> Page:
        found = self.listed[0]
        for page in self.listed:
            if page[0] <= key:
                found = page
        return found

    def _intact_copy(self, page: Page) -> int:
        """Its slot. Without one this is -1, and the page is given up."""
        place = page[1]
        if place not in self._intact:
            _, _, length, crc = struct.unpack(PLACE, place)
            self._intact[place] = -1
            for slot in place[:2]:
                if slot < self._slots.count and self._slots.checksum(slot, length) == crc:
                    self._intact[place] = slot
                    return slot
            self.listed, self.lost_one = [other for other in self.listed if other != page], True
        return self._intact[place]

    def _entries(self, page: Page | None) -> Iterator[tuple[str, int, int, int]]:
        """Each key, with its value's length, slot and offset."""
        slot = self._intact_copy(page) if page else -1
        if page and slot >= 0:
            for key, length, at in walk(self._slots, slot, 0, page[1][2] + 256 * page[1][3]):
                yield key, length, slot, at

    def file(self, changes: Changes, newest_record: int, turn: int) -> list[Page]:
        """Write the pages that these changes make, and return the new list. The old one stays in force."""
        by_page: dict[Page | None, Changes] = {}
        for key, value in changes.items():
            by_page.setdefault(self._page_for(key) if self.listed else None, {})[key] = value
        old: list[Page | None] = list(self.listed) or [None]
        free = self._free_slots(slots_of(self.listed) + [newest_record], turn)
        new: list[Page] = []
        for page in old:
            if page in by_page:
                new += self._rewrite(page, by_page[page], free)
            elif page:
                new.append(page)
        return new

    def _free_slots(self, taken: list[int], turn: int) -> Iterator[int]:
        """They take turns, which spreads the wear."""
        slots = self._slots
        for first in (_KEPT_FOR_RECORDS, SLOTS) if slots.count == SLOTS else (SLOTS,):
            if first == SLOTS:
                slots.make_room()
            for step in range(slots.count - first):
                slot = first + (2 * turn + step) % (slots.count - first)
                if slot not in taken:
                    yield slot

    def _rewrite(self, page: Page | None, changes: Changes, free: Iterator[int]) -> list[Page]:
        """As one page, or several if it has outgrown that, or none if it has become empty."""
        starts = self._starts(page, changes, RECORD)
        if len(starts) > 1:
            starts = self._starts(page, changes, _AFTER_A_SPLIT)
        pages = []
        for at, start in enumerate(starts):
            copies = []
            for slot in free:
                length, crc = self._slots.write(slot, self._pieces(page, changes, starts[at : at + 2]))
                if self._slots.checksum(slot, length) == crc:
                    copies.append(slot)
                if len(copies) == 2:
                    break
            else:
                raise NoRoom
            pages.append((start, struct.pack(PLACE, copies[0], copies[1], length, crc)))
        return pages

    def _starts(self, page: Page | None, changes: Changes, limit: int) -> list[str]:
        """The first key of each page, if they are filled to this limit."""
        starts, used = [], RECORD
        for key, length, _, _ in self._merged(page, changes):
            size = len(head(key, length)) + length
            if used + size > limit:
                starts.append(key)
                used = 0
            used += size
        return starts

    def _merged(self, page: Page | None, changes: Changes) -> Iterator[tuple[str, int, int, int]]:
        """As `_entries`, with the changes sorted in."""
        added = sorted(
            [(key, len(value), 0, 0) for key, value in changes.items() if value is not None], reverse=True
        )
        for entry in self._entries(page):
            while added and added[-1] < entry:
                yield added.pop()
            if entry[0] not in changes and entry[1] != REMOVED:
                yield entry
        while added:
            yield added.pop()

    def _pieces(self, page: Page | None, changes: Changes, bounds: list[str]) -> Iterator[bytes | bytearray]:
        """The bytes from one key up to the next, in small pieces: the heap may have no room for more."""
        for key, length, slot, at in self._merged(page, changes):
            if key in bounds[1:]:
                return
            if key >= bounds[0]:
                yield head(key, length)
                if key in changes:
                    yield changes[key] or b""
                else:
                    for offset in range(0, length, _PIECE):
                        yield self._slots.seek(slot, at + offset).read(min(_PIECE, length - offset))
