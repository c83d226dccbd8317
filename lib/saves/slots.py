"""The save's two files, seen as numbered slots that can be overwritten without harm to each other.

Any change to the file system's own tables can cost the whole drive if the power fails. So each file is made
once at its full size, and is then never flushed or closed.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

# A slot's size, and that of the flash's erase sector. A gap as large lies on both sides of every slot, so
# that erasing one touches nothing else.
RECORD = 4096
BLOCK = 512
SLOTS, PAGE_SLOTS = 16, 80  # in the journal's file, and then in that of the pages
JOURNAL_BYTES, PAGES_BYTES = RECORD * (2 * SLOTS + 1), RECORD * (2 * PAGE_SLOTS + 1)
PAGES_SUFFIX = ".pages"


class Slots:
    """Raises OSError when the drive does."""

    def __init__(self, path: str, sync: Callable[[], None]) -> None:
        self.paths, self.sync = (path, path + PAGES_SUFFIX), sync
        self.count, self.mode = SLOTS, "rb"
        self.files: list[Any] = [None, None]
        self._block = memoryview(bytearray(BLOCK))

    def seek(self, slot: int, offset: int = 0) -> Any:
        """Returns the file, ready at this place."""
        which = int(slot >= SLOTS)
        if not self.files[which]:
            self.files[which] = open(self.paths[which], self.mode, 0)
        self.files[which].seek(RECORD * (2 * (slot - SLOTS * which) + 1) + offset)
        return self.files[which]

    def checksum(self, file: Any, length: int, skip: int = 0) -> int:
        """Of the next `length` bytes, without the first `skip`. -1 if the file ends before."""
        block, crc = self._block, 0
        while length > 0:
            count = min(file.readinto(block), length)
            if count < min(length, BLOCK):
                return -1
            crc, length, skip = crc32(block[skip:count], crc), length - count, 0
        return crc

    def write(self, slot: int, pieces: Iterable[Any]) -> tuple[int, int]:
        """Returns the length and the checksum. The pieces may come from another slot."""
        # In whole blocks, since only those go past FAT's own buffer to the flash.
        block, length, crc = self._block, 0, 0
        for piece in pieces:
            crc, at = crc32(piece, crc), length % BLOCK
            while at + len(piece) >= BLOCK:
                piece = memoryview(piece)
                block[at:] = piece[: BLOCK - at]
                self.seek(slot, length - at).write(block)
                piece, length, at = piece[BLOCK - at :], length + BLOCK - at, 0
            block[at : at + len(piece)] = piece
            length += len(piece)
        if at := length % BLOCK:
            for unused in range(at, BLOCK):  # or the padding would be a copy of whatever was read last
                block[unused] = 0
            self.seek(slot, length - at).write(block)
        self.sync()
        return length, crc
