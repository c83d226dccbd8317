"""Saves that survive the power switch: a ring of records, of which the newest intact one counts.

A record holds the entries that are in play, and lists the pages that hold all others. It is written last,
so a save happens wholly or not at all, however much it touches. docs/saves.md has the format.
"""

from __future__ import annotations

import struct
from binascii import crc32

from lib import UNLINKED
from lib.saves.entry import REMOVED, head, size, walk
from lib.saves.pages import PLACE_BYTES, NoRoom, Pages, slots_of
from lib.saves.slots import RECORD as RECORD
from lib.saves.slots import SLOTS as SLOTS
from lib.saves.slots import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.saves.entry import Value
    from lib.saves.pages import Changes, Page

OK, READ_ONLY, FULL, FAILED, NEWER, DAMAGED = 0, 1, 2, 3, 4, 5  # Journal.problem

FORMAT = 2
_HEADER = 16
_MOST_CARRIED = 128  # bytes of earlier changes that ride along in each record; more go to the pages
_MOST_HELD = 2048  # which leaves the other half of a record to the list of pages
_LAST_ROUND = 255  # the top byte of the sequence numbers at which they start again


def _total(entries: Changes) -> int:
    return sum([size(key, value) for key, value in entries.items()])


class Journal:
    """Trouble with the drive sets `problem` and never raises.

    `damaged` says that something was saved once, and that it or its pages' file cannot be read.
    """

    def __init__(self, path: str, sync: Callable[[], None], writable: bool) -> None:
        self.problem = OK
        self._slots = slots = Slots(path, sync)
        self.reload()
        if not (self.problem or writable):
            self.problem = READ_ONLY
        if not self.problem:
            try:
                slots.unlock()
            except OSError as error:
                # ENOSPC and EROFS; FAT says EACCES both for a locked file and for no room to make one.
                refused = READ_ONLY if slots.size else FULL
                self.problem = {28: FULL, 30: READ_ONLY, 13: refused}.get(error.errno or 0, FAILED)
        if not (self.problem or self.damaged or self._format):
            try:
                slots.make_room()  # while a power cut can cost no save
            except OSError:
                pass  # the pages then share the journal's file

    def reload(self) -> None:
        """Go back to the newest intact record."""
        slots = self._slots
        self._changes: Changes = {}
        self._held: Changes = {}  # the entries in that record
        self.pages = Pages(slots, [])
        self._slot, self._sequence, self._format, self.damaged = SLOTS - 1, 0, 0, False
        try:
            # Backwards, so that at most two records are newer than all before them and get parsed.
            for slot in range(SLOTS - 1, -1, -1):
                version, length, sequence = self._check(slot)
                if version > FORMAT:
                    self.problem, self._held, self.pages = NEWER, {}, Pages(slots, [])
                    return
                if version and (sequence > self._sequence or not self._format):
                    try:
                        self._parse(slot, version, length)
                        self._slot, self._sequence, self._format = slot, sequence, version
                    except ValueError:
                        pass
            if self._format:
                self.damaged = max(slots_of(self.pages.listed) + [0]) >= slots.count
            else:
                self.damaged = not (slots.is_blank(0, -RECORD) and all(map(slots.is_blank, range(SLOTS))))
        except OSError as error:
            if error.errno != 2:  # ENOENT
                self.problem = FAILED

    def _check(self, slot: int) -> tuple[int, int, int]:
        """The version, length and sequence number of a slot's record; zeros if it is damaged."""
        header = self._slots.seek(slot).read(_HEADER)
        if len(header) == _HEADER:
            magic, crc, version, length, sequence = struct.unpack("<4sIHHI", header)
            if (
                magic == b"PGSV"
                and _HEADER <= length <= RECORD
                and self._slots.checksum(slot, length, 8) == crc
            ):
                return version, length, sequence
        return 0, 0, 0

    def _parse(self, slot: int, version: int, end: int) -> None:
        """A record of format 1 is one that lists no pages, and so lacks their count."""
        slots = self._slots
        listed: list[Page] = []
        held: Changes = {}
        count = (slots.seek(slot, _HEADER).read(1) or b"\0")[0] if version > 1 else 0
        for key, length, at in walk(slots, slot, _HEADER + (version > 1), end):
            value = None if length == REMOVED else slots.seek(slot, at).read(length)
            if len(listed) == count:
                held[key] = value
            elif value and length == PLACE_BYTES:
                listed.append((key, value))
            else:
                raise ValueError
        if len(listed) < count:
            raise ValueError
        self._held, self.pages = held, Pages(slots, listed)

    def get(self, key: str) -> Value:
        if key in self._changes:
            return self._changes[key]
        if key in self._held:
            return self._held[key]
        try:
            return self.pages.get(key)
        except (OSError, ValueError):
            self.problem = self.problem or FAILED
            return None

    def put(self, key: str, value: Value) -> None:
        """None removes the entry. Nothing is written until `save`."""
        self._changes[key] = value

    def keys(self) -> list[str]:
        every = set(self.pages.keys() + list(self._held) + list(self._changes))
        return sorted([key for key in every if self.get(key) is not None])

    def is_behind(self) -> bool:
        """Whether there is something to save."""
        return bool(self._changes) or self._format == 1 or self.pages.lost_one

    def save(self) -> bool:
        """False if saving is off, or if there is no room for the changes (`problem` then stays OK)."""
        held = self._changes
        if self.problem or any(size(key, value) > RECORD for key, value in held.items()):
            return False
        earlier = {key: value for key, value in self._held.items() if key not in held}
        if _total(held) > _MOST_HELD:
            earlier.update(held)
            held = {}
        try:
            listed = self.pages.listed
            if _total(earlier) > _MOST_CARRIED:
                listed, earlier = self.pages.file(earlier, self._slot, self._sequence), {}
        except (NoRoom, OSError, ValueError):
            listed = self.pages.listed  # they may still fit the record
        earlier.update(held)
        return self._write_record(listed, earlier)

    def _write_record(self, listed: list[Page], held: Changes) -> bool:
        # The record stays in small pieces: the heap may have no room for it in one.
        pieces: list[bytes | bytearray] = [bytes((len(listed),))]
        for key, value in listed + [(key, held[key]) for key in sorted(held)]:
            pieces += (head(key, REMOVED if value is None else len(value)), value or b"")
        length = _HEADER + sum(map(len, pieces))
        if length > RECORD:
            return False
        # Not the slots that the newest record needs, which must outlive a failure.
        taken = slots_of(self.pages.listed + listed) + [self._slot]
        free = [slot % SLOTS for slot in range(self._slot, self._slot + SLOTS) if slot % SLOTS not in taken]
        try:
            starts_again = self._sequence >> 24 == _LAST_ROUND
            if starts_again:  # no record with a higher number may stay, and the newest goes last
                self._wipe(free)
                self._sequence = 0
            slot = self._write_to_one_of(free, pieces, length)
            if starts_again:
                self._wipe([self._slot])
        except OSError:
            self.problem = FAILED
            return False
        if listed is not self.pages.listed:
            self.pages = Pages(self._slots, listed)
        self._slot, self._format, self._held, self._changes = slot, FORMAT, held, {}
        return True

    def _write_to_one_of(self, slots: list[int], pieces: list[bytes | bytearray], length: int) -> int:
        for slot in slots:
            self._sequence += 1
            header = struct.pack("<HHI", FORMAT, length, self._sequence)
            crc = crc32(header)
            for piece in pieces:
                crc = crc32(piece, crc)
            try:
                self._slots.write(slot, [struct.pack("<4sI", b"PGSV", crc) + header] + pieces)
                if self._check(slot)[2] == self._sequence:
                    return slot
            except OSError:
                pass
        raise OSError

    def _wipe(self, slots: list[int]) -> None:
        for slot in slots:
            self._slots.wipe(slot)
            if not self._slots.is_blank(slot):
                raise OSError

    def give_up_damaged(self) -> None:
        """Go on with whatever can still be read."""
        self.problem, self.damaged = OK, False
        self.pages.keys()  # which takes the lost ones off the list
        self.pages.lost_one = False
        self.save()

    def erase(self) -> None:
        """Forget every entry at one stroke, and then rub out what older records and pages held."""
        if not self.problem and self._write_record([], {}):
            try:
                self._wipe([slot for slot in range(self._slots.count) if slot != self._slot])
            except OSError:
                pass  # a worn slot; nothing reads it any more

    def close(self) -> None:
        """For desktop tools. On the board, closing rewrites the folder's sector."""
        self._slots.close()
        self.problem = self.problem or READ_ONLY

    if UNLINKED:

        @property
        def entries(self) -> Any:
            from lib.legacy.entries import Entries

            return Entries(self)

        @entries.setter
        def entries(self, entries: dict[str, bytes]) -> None:
            entries = dict(entries)
            self.entries.clear()
            self.entries.update(entries)
