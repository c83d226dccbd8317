"""An entry as it is stored: the key's length, the value's length, the key and the value."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Value = bytes | bytearray | None  # None for an entry that has been removed

REMOVED = 0xFFFF  # in place of a length


def head(key: str, length: int) -> bytes:
    name = key.encode()
    return struct.pack("<BH", len(name), length) + name


def size(entries: dict[str, Value]) -> int:
    return sum([3 + len(key.encode()) + len(value or b"") for key, value in entries.items()])


def walk(file: Any, left: int) -> Iterator[tuple[str, int, int]]:
    """The next `left` bytes: each key, with its value's length and place in the file, which stands there.

    Raises ValueError if they do not add up.
    """
    at = file.tell()
    end = at + left
    while at < end:
        file.seek(at)
        key_length, low, high = file.read(3)
        length, start = low + 256 * high, at + 3 + key_length
        at = start + length % REMOVED
        if at > end:
            raise ValueError
        yield file.read(key_length).decode(), length, start
