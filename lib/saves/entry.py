"""An entry as it is stored: the key's length, the value's length, the key and the value."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.saves.slots import Slots

    Value = bytes | bytearray | None  # None for an entry that has been removed

REMOVED = 0xFFFF  # in place of a length


def head(key: str, length: int) -> bytes:
    name = key.encode()
    return struct.pack("<BH", len(name), length) + name


def size(key: str, value: Value) -> int:
    return 3 + len(key.encode()) + len(value or b"")


def walk(slots: Slots, slot: int, at: int, end: int) -> Iterator[tuple[str, int, int]]:
    """Each entry's key, and its value's length and offset. Raises ValueError if they do not add up."""
    while at < end:
        file = slots.seek(slot, at)
        key_length, low, high = file.read(3)
        length, start = low + 256 * high, at + 3 + key_length
        at = start + length % REMOVED
        if at > end:
            raise ValueError
        yield file.read(key_length).decode(), length, start
