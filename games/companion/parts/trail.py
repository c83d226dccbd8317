"""The trail that B follows back. It knows no game: a step is the bytes of a save that a press has changed.

A step is its page, the number of changes and the save's length (2 bytes), and then for each change its place
(2 bytes) and the old byte. The latest step comes first.
"""

from __future__ import annotations

import struct

_HEAD, _CHANGE = "<BBH", "<HB"
_HEAD_BYTES, _CHANGE_BYTES = 4, 3
MOST_BYTES = 240


def _end_of_step(trail: bytes, at: int = 0) -> int:
    return at + _HEAD_BYTES + _CHANGE_BYTES * sum(trail[at + 1 : at + 2])


def _whole_steps(trail: bytes, most_bytes: int) -> bytes:
    at = 0
    while (end := _end_of_step(trail, at)) <= min(len(trail), most_bytes):
        at = end
    return trail[:at]


def checked_trail(trail: bytes) -> bytes:
    if _whole_steps(trail, len(trail)) != trail:
        raise ValueError("damaged")
    return trail


def step_back(trail: bytes, saved: bytes) -> tuple[bytes, bytes]:
    """The trail and the save before the latest step. Raises ValueError if that is of another game."""
    end = _end_of_step(trail)
    changes = [struct.unpack_from(_CHANGE, trail, at) for at in range(_HEAD_BYTES, end, _CHANGE_BYTES)]
    if struct.unpack_from(_HEAD, trail)[2] != len(saved) or any(at >= len(saved) for at, _ in changes):
        raise ValueError("damaged")
    old = bytearray(saved)
    for at, byte in changes:
        old[at] = byte
    return trail[end:], bytes(old)


def extended(trail: bytes, page: int, old: bytes, new: bytes) -> bytes:
    """With the step from `old` to `new`, and without the oldest ones that no longer fit."""
    if changes := [struct.pack(_CHANGE, at, byte) for at, byte in enumerate(old) if byte != new[at]]:
        trail = struct.pack(_HEAD, page, len(changes), len(old)) + b"".join(changes) + trail
    return _whole_steps(trail, MOST_BYTES)
