"""Saves that survive the power switch: a ring of records, of which the newest intact one counts.

A record holds the entries that are in play, and lists the pages that hold all others. It is written last,
so a save happens wholly or not at all, however much it touches. docs/saves.md has the format.
"""

from __future__ import annotations

import struct
from binascii import crc32

from lib.saves import FAILED, OK, READ_ONLY
from lib.saves.entry import KEY_END, REMOVED, head, size
from lib.saves.pages import Pages
from lib.saves.slots import RECORD, SLOTS, Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from lib.saves.entry import Value
    from lib.saves.pages import Page

FORMAT = 2
_MOST_HELD = RECORD // 2  # the other half is for the list of pages
_NOT_WORTH_FILING = 128


def _pieces(header: bytes, pages: Pages, held: dict[str, Value]) -> Iterator[bytes | bytearray]:
    """Of a record. The heap may have no room for it in one, nor for a list of them."""
    yield header
    yield pages.listing
    for key in sorted(held):
        value = held[key]
        yield head(key, REMOVED if value is None else min(len(value), RECORD))
        yield value or b""


class Journal:
    """Trouble with the drive sets `problem` or `damaged`, and never raises. Either stops all writing."""

    slot: int  # of the newest record, which has this number and these entries
    sequence: int
    held: dict[str, Value]
    changes: dict[str, Value]  # since then
    older_keys = ""  # with saving off, earlier changes wait in less room; see unsaved.py
    older_values: Sequence[Value] = ()
    must_write: bool  # even without changes
    lacked_memory = False  # for the pages, in the latest save
    has_checked_pages = False
    loss_is_known = False  # the player has been told, and the files stay damaged

    def __init__(self, path: str, sync: Callable[[], None], writable: bool) -> None:
        from lib.saves.opening import unlock

        self.slots, self.problem = Slots(path, sync), OK
        self.pages = Pages(self.slots)
        self.damaged = False  # every record, or a page, has turned out to be lost
        self.reload()
        if not (self.problem or writable):
            self.problem = READ_ONLY
        if not (self.problem or self.damaged):
            unlock(self)

    def reload(self) -> None:
        """Go back to the newest intact record."""
        from lib.saves.opening import find_newest

        find_newest(self, FORMAT)

    def check(self, slot: int) -> tuple[int, int, int]:
        """The format, length and sequence number of a slot's record; zeros if it is damaged."""
        slots = self.slots
        magic, crc, version, length, sequence = struct.unpack_from(
            "<4sIHHI", slots.seek(slot).read(16) + bytes(16)
        )
        if magic == b"PGSV" and 16 <= length <= RECORD and slots.checksum(slots.seek(slot), length, 8) == crc:
            return version, length, sequence
        return 0, 0, 0

    def get(self, key: str) -> Value:
        pages = self.pages
        if key in self.changes:
            return self.changes[key]
        if self.older_values and (at := self.older_keys.find(KEY_END + key + KEY_END)) >= 0:
            return self.older_values[self.older_keys.count(KEY_END, 0, at)]
        if key in self.held:
            return self.held[key]
        if key in pages.small or not pages.listing[0]:
            return pages.small.get(key)
        try:
            return pages.find(key, *self.locate(pages.page_for(key)))
        except (OSError, ValueError):
            self.problem = self.problem or FAILED
            return None

    def locate(self, page: Page) -> tuple[int, int]:
        """The slot and length of an intact copy."""
        slot, length = self.pages.intact_copy(page)
        self.damaged = self.damaged or not length
        return slot, length

    def put(self, key: str, value: Value) -> None:
        """None removes the entry. Nothing is written until `save`."""
        self.changes[key] = value

    def is_behind(self) -> bool:
        return bool(self.changes) or self.must_write

    def is_far_behind(self) -> bool:
        """By more than a record holds."""
        return size(self.changes) > _MOST_HELD

    def save(self) -> bool:
        """False if saving is off, or if there is no room for the changes (`problem` then stays OK)."""
        self.lacked_memory = False
        if self.problem or self.damaged:
            return False  # before the copy, since unsaved changes pile up
        held = self.held.copy()
        held.update(self.changes)
        if not ((size(held) > _MOST_HELD and self.put_away(held)) or self.write_record(self.pages, held)):
            return False
        self.changes = {}
        return True

    def tidy(self, in_play: str) -> None:
        """Let the record hold little but this entry, so that moves write and keep no more than they need."""
        own = in_play, in_play + "-undo"
        rest = {key: value for key, value in self.held.items() if not (key in own or key in self.changes)}
        if size(rest) > _NOT_WORTH_FILING:
            self.put_away(rest)

    def put_away(self, entries: dict[str, Value]) -> bool:
        """Save these in the pages."""
        if self.problem or self.damaged:
            return False
        try:
            from lib.saves.filing import put_away
        except MemoryError:
            self.lacked_memory = True
            return False  # they may still fit the record
        return put_away(self, entries)

    def free_slots(self, new: Pages) -> list[int]:
        """In the ring's order. What the newest record needs must outlive a failure."""
        taken = list(self.pages.in_journal + new.in_journal)
        return [at % SLOTS for at in range(self.slot + 1, self.slot + SLOTS) if at % SLOTS not in taken]

    def write_record(self, pages: Pages, held: dict[str, Value]) -> bool:
        length = 16 + sum(map(len, _pieces(b"", pages, held)))
        if self.problem or self.damaged or length > RECORD:
            return False
        self.must_write = True  # after an exception, only a `reload` can tell which record is the newest
        for slot in self.free_slots(pages):
            self.sequence += 1
            header = struct.pack("<HHI", FORMAT, length, self.sequence)
            crc = 0
            for piece in _pieces(header, pages, held):
                crc = crc32(piece, crc)
            try:
                self.slots.write(slot, _pieces(struct.pack("<4sI", b"PGSV", crc) + header, pages, held))
                if self.check(slot)[2] == self.sequence:
                    self.slot, self.pages, self.held, self.must_write = slot, pages, held, False
                    return True
            except OSError:
                pass
        self.problem = FAILED
        return False

    def close(self) -> None:
        """For desktop tools. On the board, closing would rewrite the folder's sector."""
        from lib.saves.opening import close

        close(self.slots)
        self.problem = self.problem or READ_ONLY
