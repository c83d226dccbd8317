"""Saves that survive the power switch: a ring of records in one file, overwritten in place.

Any change to the file system's own tables can cost the whole drive if the power fails. So the file is
made once at its full size and is then never flushed or closed. docs/saves.md has the format.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

OK, READ_ONLY, FULL, FAILED, NEWER = 0, 1, 2, 3, 4  # Journal.problem

FORMAT = 1
SLOTS = 16
# A record's limit, and the size of the flash's erase sector. A gap as large lies on both sides of every
# slot, so that erasing one slot touches nothing else.
RECORD = 4096


class Journal:
    """`entries` starts as the newest good record. Trouble with the drive sets `problem` and never raises."""

    def __init__(self, path: str, sync: Callable[[], None], writable: bool) -> None:
        self.entries: dict[str, bytes | bytearray] = {}
        self.problem = OK
        self._sync = sync
        self._block = memoryview(bytearray(512))
        self._slot, self._sequence = SLOTS - 1, 0  # of the newest good record
        size = 0
        try:
            size = self._scan(path)
        except OSError as error:
            if error.errno != 2:  # ENOENT
                self.problem = self.problem or FAILED
        if not (self.problem or writable):
            self.problem = READ_ONLY
        if not self.problem:
            try:
                _complete(path, size)
                sync()
                self._file = open(path, "r+b", 0)
            except OSError as error:
                # ENOSPC and EROFS; FAT says EACCES both for a locked file and for no room to make one.
                refused = READ_ONLY if size else FULL
                self.problem = {28: FULL, 30: READ_ONLY, 13: refused}.get(error.errno or 0, FAILED)

    def _scan(self, path: str) -> int:
        """Load the newest good record, and return the file's size."""
        with open(path, "rb") as file:
            # Backwards, so that at most two records are newer than all before them and get parsed.
            for slot in range(SLOTS - 1, -1, -1):
                version, length, sequence = self._check(file, slot)
                if version > FORMAT:
                    self.problem, self.entries = NEWER, {}
                    break
                if version and sequence > self._sequence:
                    file.seek(RECORD * (2 * slot + 1) + 16)
                    try:
                        self.entries = _parse(file, length - 16)
                        self._slot, self._sequence = slot, sequence
                    except ValueError:
                        pass
            return file.seek(0, 2)

    def _check(self, file: Any, slot: int) -> tuple[int, int, int]:
        """The version, length and sequence number of a slot's record; zeros if it is damaged."""
        block = self._block
        file.seek(RECORD * (2 * slot + 1))
        count = file.readinto(block)
        magic, expected, version, length, sequence = struct.unpack_from("<4sIHHI", block)
        if magic == b"PGSV" and 16 <= length <= RECORD:
            crc, left = crc32(block[8 : min(count, length)]), length - count
            while left > 0 and count:
                count = file.readinto(block)
                crc, left = crc32(block[: min(count, left)], crc), left - count
            if left <= 0 and crc == expected:
                return version, length, sequence
        return 0, 0, 0

    def reload(self) -> None:
        """Set `entries` back to the newest good record."""
        version, length, _ = self._check(self._file, self._slot)
        if version:
            self._file.seek(RECORD * (2 * self._slot + 1) + 16)
            self.entries = _parse(self._file, length - 16)

    def save(self) -> bool:
        """Write `entries`. False if saving is off, or if they don't fit a record (`problem` stays OK)."""
        # The record stays in small pieces: the heap may have no room for it in one.
        entries, length = self.entries, 16
        keys = sorted(entries)
        for key in keys:
            length += 3 + len(key.encode()) + len(entries[key])
        if self.problem or length > RECORD:
            return False
        # Every slot but the one with the newest good record, which must outlive a failure.
        for step in range(1, SLOTS):
            slot = (self._slot + step) % SLOTS
            self._sequence += 1
            header = struct.pack("<HHI", FORMAT, length, self._sequence)
            crc = 0
            for piece in self._pieces(header, keys):
                crc = crc32(piece, crc)
            try:
                self._write(slot, self._pieces(struct.pack("<4sI", b"PGSV", crc) + header, keys))
                if self._check(self._file, slot)[2] == self._sequence:
                    self._slot = slot
                    return True
            except OSError:
                pass
        self.problem = FAILED
        return False

    def _pieces(self, header: bytes, keys: list[str]) -> Iterator[bytes | bytearray]:
        yield header
        for key in keys:
            name, value = key.encode(), self.entries[key]
            yield struct.pack("<BH", len(name), len(value)) + name
            yield value

    def _write(self, slot: int, pieces: Iterator[Any]) -> None:
        """In whole blocks, since only those go past FAT's own buffer to the flash."""
        block, file, at = self._block, self._file, 0
        file.seek(RECORD * (2 * slot + 1))
        for piece in pieces:
            end = at + len(piece)
            while end > 512:
                piece = memoryview(piece)
                block[at:] = piece[: 512 - at]
                file.write(block)
                piece, at, end = piece[512 - at :], 0, end - 512
            block[at:end] = piece
            at = end
        file.write(block)
        self._sync()

    def close(self) -> None:
        """For desktop tools. On the board, closing rewrites the folder's sector."""
        if hasattr(self, "_file"):
            self._file.close()
        self.problem = self.problem or READ_ONLY


def _parse(file: Any, left: int) -> dict[str, bytes | bytearray]:
    entries: dict[str, bytes | bytearray] = {}
    while left > 0:
        key_length, low, high = file.read(3)
        left -= 3 + key_length + low + 256 * high
        if left < 0:
            raise ValueError
        key = file.read(key_length).decode()
        entries[key] = file.read(low + 256 * high)
    return entries


def _complete(path: str, size: int) -> None:
    """Bring the file to its full size. Appending keeps whatever a shorter one holds."""
    if size < RECORD * (2 * SLOTS + 1):
        try:
            os.mkdir(path[: max(path.rfind("/"), path.rfind("\\"), 0)])
        except OSError as error:
            if error.errno in (13, 28):  # otherwise it exists, or opening will say what is wrong
                raise
        blank = memoryview(b"\xff" * 512)  # like erased flash, which the board then need not erase again
        with open(path, "ab") as file:
            while size < RECORD * (2 * SLOTS + 1):
                size += file.write(blank[size % 512 :])
