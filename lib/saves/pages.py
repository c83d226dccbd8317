"""The entries that are not in play, sorted by key into pages that stay on the flash until asked for."""

from __future__ import annotations

import struct

from lib.saves.entry import walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.slots import Slots

    Page = tuple[str, bytes]  # its first key, and its place

PLACE, PLACE_BYTES = "<BBHI", 8  # the slots of its two copies, its length and its checksum
_SMALL = 32


class Pages:
    """`listing` is the list of pages as a record has it. As objects it would take four times the memory."""

    def __init__(self, slots: Slots, listing: bytes = b"\0", in_journal: bytes = b"") -> None:
        self._slots, self.listing = slots, listing
        self.in_journal = in_journal  # the slots that every save must step round
        self.forget()

    def forget(self) -> None:
        """Free the memory of what has been looked up."""
        self.small: dict[str, bytes | None] = {}
        self._copies: dict[bytes, tuple[int, int]] = {}

    def page_for(self, key: str) -> Page:
        """The page that holds this key, or would."""
        listing, wanted, at, found = self.listing, key.encode(), 1, 1
        initial = wanted[0] if wanted else 0  # it mostly decides, and makes no garbage as a slice does
        while at < len(listing) and (
            listing[at + 3] < initial or listing[at + 3 : at + 3 + listing[at]] <= wanted
        ):
            found, at = at, at + 3 + listing[at] + PLACE_BYTES
        end = found + 3 + listing[found]
        return listing[found + 3 : end].decode(), listing[end : end + PLACE_BYTES]

    def intact_copy(self, page: Page) -> tuple[int, int]:
        """Its slot and length. A page that has none is lost, and its length is 0."""
        slots, place = self._slots, page[1]
        if place not in self._copies:
            _, _, length, crc = struct.unpack(PLACE, place)
            for slot in place[:2]:
                if slot < slots.count and slots.checksum(slots.seek(slot), length) == crc:
                    break
            else:
                slot, length = 0, 0
            self._copies[place] = slot, length
        return self._copies[place]

    def find(self, key: str, slot: int, length: int) -> bytes | None:
        file, value = self._slots.seek(slot), None
        for _, size, _ in walk(file, length, key.encode()):
            value = file.read(size)
            break
        if len(value or b"") <= _SMALL:
            self.small[key] = value
        return value
