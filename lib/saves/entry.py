"""An entry as it is stored: the key's length, the value's length, the key and the value."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Value = bytes | bytearray | None  # None for an entry that has been removed

REMOVED = 0xFFFF  # in place of a length
KEY_END = "\0"  # between keys that share one string


def head(key: str, length: int) -> bytes:
    name = key.encode()
    return struct.pack("<BH", len(name), length) + name


def size(entries: dict[str, Value]) -> int:
    return sum([3 + len(key.encode()) + len(value or b"") for key, value in entries.items()])


def walk(file: Any, left: int, only: bytes | None = None) -> Iterator[tuple[str, int, int]]:
    """The next `left` bytes: each key, with its value's length and place in the file, which stands there.

    Keys other than `only` are passed over, and leave no garbage. Raises ValueError if they do not add up.
    """
    at, lengths, name = file.tell(), bytearray(3), bytearray(len(only or b""))
    end = at + left
    while at < end:
        file.seek(at)
        got = file.readinto(lengths)
        key_length, length = lengths[0], lengths[1] + 256 * lengths[2]
        start = at + 3 + key_length
        at = start + length % REMOVED
        if at > end or got < 3:
            raise ValueError
        if only is None:
            yield file.read(key_length).decode(), length, start
        elif key_length == len(name) and file.readinto(name) and name == only:
            yield only.decode(), length, start
