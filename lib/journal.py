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
    from collections.abc import Callable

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
        self._buffer = memoryview(bytearray(RECORD))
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
                file.seek(RECORD * (2 * slot + 1))
                version, length, sequence = self._header(file.readinto(self._buffer))
                if version > FORMAT:
                    self.problem, self.entries = NEWER, {}
                    break
                if version and sequence > self._sequence:
                    try:
                        self.entries = _parse(self._buffer[16:length])
                        self._slot, self._sequence = slot, sequence
                    except ValueError:
                        pass
            return file.seek(0, 2)

    def _header(self, count: int) -> tuple[int, int, int]:
        """The version, length and sequence number of the record just read; zeros if it is damaged."""
        magic, crc, version, length, sequence = struct.unpack_from("<4sIHHI", self._buffer)
        if magic == b"PGSV" and 16 <= length <= count and crc == crc32(self._buffer[8:length]):
            return version, length, sequence
        return 0, 0, 0

    def save(self) -> bool:
        """Write `entries`. False if saving is off, or if they don't fit a record (`problem` stays OK)."""
        if self.problem:
            return False
        buffer, file = self._buffer, self._file
        # Every slot but the one with the newest good record, which must outlive a failure.
        for step in range(1, SLOTS):
            end = 16
            for key, value in sorted(self.entries.items()):
                name = key.encode()
                start = end + 3 + len(name)
                if start + len(value) > RECORD:
                    return False
                struct.pack_into("<BH", buffer, end, len(name), len(value))
                buffer[end + 3 : start] = name
                end = start + len(value)
                buffer[start:end] = value
            self._sequence += 1
            struct.pack_into("<HHI", buffer, 8, FORMAT, end, self._sequence)
            struct.pack_into("<4sI", buffer, 0, b"PGSV", crc32(buffer[8:end]))
            # Only whole blocks go past FAT's own buffer to the flash.
            blocks = buffer[: (end + 511) & -512]
            slot = (self._slot + step) % SLOTS
            try:
                file.seek(RECORD * (2 * slot + 1))
                file.write(blocks)
                self._sync()
                file.seek(RECORD * (2 * slot + 1))
                if self._header(file.readinto(blocks) or 0)[2] == self._sequence:
                    self._slot = slot
                    return True
            except OSError:
                pass
        self.problem = FAILED
        return False

    def close(self) -> None:
        """For desktop tools. On the board, closing rewrites the folder's sector."""
        if hasattr(self, "_file"):
            self._file.close()
        self.problem = self.problem or READ_ONLY


def _parse(body: memoryview) -> dict[str, bytes | bytearray]:
    entries: dict[str, bytes | bytearray] = {}
    end = 0
    while end + 3 <= len(body):
        at = end + 3
        start = at + body[end]
        end = start + body[at - 2] + 256 * body[at - 1]
        entries[bytes(body[at:start]).decode()] = bytes(body[start:end])
    if end != len(body):
        raise ValueError
    return entries


def _complete(path: str, size: int) -> None:
    """Bring the file to its full size. Appending keeps whatever a shorter one holds."""
    if size < RECORD * (2 * SLOTS + 1):
        try:
            os.mkdir(path[: max(path.rfind("/"), path.rfind("\\"), 0)])
        except OSError as error:
            if error.errno in (13, 28):  # otherwise it exists, or opening will say what is wrong
                raise
        blank = b"\xff" * 512  # like erased flash, which the board then need not erase again
        with open(path, "ab") as file:
            while size < RECORD * (2 * SLOTS + 1):
                size += file.write(blank[size % 512 :])
