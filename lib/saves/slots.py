"""The save's two files, seen as numbered slots that can be overwritten without harm to each other.

Any change to the file system's own tables can cost the whole drive if the power fails. So each file is made
once at its full size, and is then never flushed or closed.
"""

from __future__ import annotations

import os
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Data = bytes | bytearray | memoryview

# A slot's size, and that of the flash's erase sector. A gap as large lies on both sides of every slot, so
# that erasing one touches nothing else.
RECORD = 4096
SLOTS = 16  # in the journal's file; those of the pages' file follow
PAGE_SLOTS = 80
PAGES_SUFFIX = ".pages"
_BLOCK = 512


def file_size(slots: int) -> int:
    return RECORD * (2 * slots + 1)


def _size(path: str) -> int:
    try:
        return os.stat(path)[6]
    except OSError:
        return 0


class Slots:
    """Raises OSError when the drive does."""

    def __init__(self, path: str, sync: Callable[[], None]) -> None:
        self._paths, self._sync = (path, path + PAGES_SUFFIX), sync
        self._files: list[Any] = [None, None]
        self._mode = "rb"
        self._block = memoryview(bytearray(_BLOCK))
        self.size = _size(path)
        self._count()

    def _count(self) -> None:
        self.count = SLOTS + min(PAGE_SLOTS, max(0, _size(self._paths[1]) - RECORD) // (2 * RECORD))

    def unlock(self) -> None:
        """Get ready to write. A short journal is filled up, and keeps whatever it holds."""
        self.close()
        path, size = self._paths[0], self.size
        if size < file_size(SLOTS):
            try:
                os.mkdir(path[: max(path.rfind("/"), path.rfind("\\"), 0)])
            except OSError as error:
                if error.errno in (13, 28):  # otherwise it exists, or opening will say what is wrong
                    raise
            blank = memoryview(b"\xff" * _BLOCK)  # like erased flash, which the board need not erase again
            with open(path, "ab") as file:
                while size < file_size(SLOTS):
                    size += file.write(blank[size % _BLOCK :])
            self._sync()
        self._mode = "r+b"
        self.seek(0)
        self.seek(self.count - 1)  # both are opened now, while there is memory

    def make_room(self) -> None:
        """Make the pages' file, if it has no slot yet. What it starts out with is never read."""
        if self.count == SLOTS:
            with open(self._paths[1], "wb") as file:
                file.seek(file_size(PAGE_SLOTS) - 1)
                file.write(b"\xff")
            self._sync()
            self._count()
            self.seek(self.count - 1)

    def seek(self, slot: int, offset: int = 0) -> Any:
        """Returns the file, ready at this place."""
        which = int(slot >= SLOTS)
        if not self._files[which]:
            self._files[which] = open(self._paths[which], self._mode, 0)
        self._files[which].seek(file_size(slot - SLOTS * which) + offset)
        return self._files[which]

    def checksum(self, slot: int, length: int, skip: int = 0) -> int:
        """Of a slot's first `length` bytes, without the first `skip`. -1 if the file ends before."""
        file, block, crc = self.seek(slot), self._block, 0
        while length > 0:
            count = min(file.readinto(block), length)
            if count < min(length, _BLOCK):
                return -1
            crc, length, skip = crc32(block[skip:count], crc), length - count, 0
        return crc

    def write(self, slot: int, pieces: Iterable[Data]) -> tuple[int, int]:
        """Returns the length and the checksum. The pieces may come from another slot."""
        # In whole blocks, since only those go past FAT's own buffer to the flash.
        block, length, crc = self._block, 0, 0
        for piece in pieces:
            crc, at = crc32(piece, crc), length % _BLOCK
            while at + len(piece) >= _BLOCK:
                piece = memoryview(piece)
                block[at:] = piece[: _BLOCK - at]
                self.seek(slot, length - at).write(block)
                piece, length, at = piece[_BLOCK - at :], length + _BLOCK - at, 0
            block[at : at + len(piece)] = piece
            length += len(piece)
        if length % _BLOCK:
            self.seek(slot, length - length % _BLOCK).write(block)
        self._sync()
        return length, crc

    def is_blank(self, slot: int, offset: int = 0) -> bool:
        return not self.seek(slot, offset).read(16).strip(b"\xff")

    def wipe(self, slot: int) -> None:
        if not self.is_blank(slot):
            self.write(slot, [b"\xff" * _BLOCK] * (RECORD // _BLOCK))

    def close(self) -> None:
        """Reading opens them again."""
        for file in self._files:
            if file:
                file.close()
        self._files, self._mode = [None, None], "rb"
