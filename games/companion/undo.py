"""The trail that B follows back. It knows no game: a step is the bytes of a save that a press has changed.

A step is its page, the number of changes and the old length (2 bytes), and then for each change its place
(2 bytes) and the old byte. The latest step comes first.
"""

from __future__ import annotations

import struct

_HEAD, _CHANGE = "<BBH", "<HB"
_HEAD_BYTES, _CHANGE_BYTES = 4, 3
MOST_BYTES = 240
_STRIDE = 32  # most of a save stays as it was, and slices compare quickly


def _step_bytes(trail: bytes, at: int) -> int:
    return _HEAD_BYTES + _CHANGE_BYTES * trail[at + 1]


def checked(trail: bytes) -> bytes:
    at = 0
    while at + _HEAD_BYTES <= len(trail):
        at += _step_bytes(trail, at)
    if at != len(trail):
        raise ValueError("damaged")
    return trail


def extended(trail: bytes, page: int, old: bytes, new: bytes) -> bytes:
    """With the step from `old` to `new`, and without the oldest ones that no longer fit."""
    if old == new:
        return trail
    changes = b""
    for start in range(0, len(old), _STRIDE):
        if old[start : start + _STRIDE] != new[start : start + _STRIDE]:
            for at in range(start, min(start + _STRIDE, len(old))):
                if at >= len(new) or old[at] != new[at]:
                    changes += struct.pack(_CHANGE, at, old[at])
            if len(changes) > MOST_BYTES - _HEAD_BYTES:
                return b""
    trail = struct.pack(_HEAD, page, len(changes) // _CHANGE_BYTES, len(old)) + changes + trail
    end = 0
    while end < len(trail) and end + _step_bytes(trail, end) <= MOST_BYTES:
        end += _step_bytes(trail, end)
    return trail[:end]


def step_back(trail: bytes, saved: bytes) -> tuple[bytes, bytes]:
    """The rest of the trail, and the save before its latest step. Raises ValueError if they do not match."""
    length, end = struct.unpack_from(_HEAD, trail)[2], _step_bytes(trail, 0)
    if length > len(saved) + trail[1]:
        raise ValueError("damaged")
    old, shared = bytearray(length), min(length, len(saved))
    old[:shared] = memoryview(saved)[:shared]
    for change in range(_HEAD_BYTES, end, _CHANGE_BYTES):
        at, byte = struct.unpack_from(_CHANGE, trail, change)
        if at >= length:
            raise ValueError("damaged")
        old[at] = byte
    return trail[end:], bytes(old)
