"""The trail that B follows back. It knows no game: a step is the bytes of a save that a press has changed.

A step is its page, the number of changes and the save's length (2 bytes), and then for each change its place
(2 bytes) and the old byte. The latest step comes first.
"""

from __future__ import annotations

import struct

_HEAD, _CHANGE = "<BBH", "<HB"
_HEAD_BYTES, _CHANGE_BYTES = 4, 3
MOST_BYTES = 240


def unpack_steps(trail: bytes) -> list[bytes]:
    steps = []
    while trail:
        size = _HEAD_BYTES + _CHANGE_BYTES * sum(trail[1:2])
        if size > len(trail):
            raise ValueError("damaged")
        steps.append(trail[:size])
        trail = trail[size:]
    return steps


def before(step: bytes, saved: bytes) -> bytes:
    """Raises ValueError if the step is of another game."""
    changes = [struct.unpack_from(_CHANGE, step, at) for at in range(_HEAD_BYTES, len(step), _CHANGE_BYTES)]
    if struct.unpack_from(_HEAD, step)[2] != len(saved) or any(at >= len(saved) for at, _ in changes):
        raise ValueError("damaged")
    old = bytearray(saved)
    for at, byte in changes:
        old[at] = byte
    return bytes(old)


def extended(steps: list[bytes], page: int, old: bytes, new: bytes) -> list[bytes]:
    """With the step from `old` to `new`, and without the oldest ones that no longer fit."""
    if changes := [struct.pack(_CHANGE, at, byte) for at, byte in enumerate(old) if byte != new[at]]:
        steps = [struct.pack(_HEAD, page, len(changes), len(old)) + b"".join(changes)] + steps
    while sum(map(len, steps)) > MOST_BYTES:
        steps.pop()
    return steps
