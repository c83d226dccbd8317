"""What can be written on a sheet. An event is its kind, a seat, a value and, for a correction, a row."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Event = tuple[int, int, int, int]
    Log = list[bytes]  # in leaves of whole events, each of which is an entry of the save

# Saves hold these numbers.
SCORE, CORRECT, MOON, LEAVE, COME_BACK, JOIN, DEAL, FINISH = range(8)
PLAY_ON = 8  # its value is the number of scores after which the game had ended
ROUND = 9  # closes the rows so far, blanks and all; its value is the number of the next
COPIED_ROUND = 10  # likewise, for rows from an earlier sheet, which end nothing
BOX = 16  # and the box's number; its value is the five dice
START = -1  # as a row: the totals that the seats began with
_LEAF_BYTES = 240
_SHORT, _LONG = "<Bh", "<Bih"


def event(kind: int, seat: int = 0, value: int = 0, row: int = 0) -> Event:
    return kind, seat, value, row


def is_turn(kind: int) -> bool:
    return kind == SCORE or kind >= BOX


def pack(kind: int, seat: int = 0, value: int = 0, row: int = 0) -> bytes:
    if kind == CORRECT:
        return struct.pack(_LONG, kind << 3 | seat, value, row)
    return struct.pack(_SHORT, kind << 3 | seat, value)


def append(log: Log, packed: bytes) -> None:
    """One event, or a few."""
    if len(log[-1]) + len(packed) > _LEAF_BYTES:
        log.append(b"")
    log[-1] += packed


def without_last(log: Log, last: Event) -> Log:
    log = log if log[-1] else log[:-1]
    return log[:-1] + [log[-1][: -len(pack(*last))]]


def unpack(log: Log, only_amendments: bool = False) -> Iterator[Event]:
    """Amendments are the events that change what came before them: corrections, and playing on."""
    for leaf in log:
        at, end = 0, len(leaf)
        while at < end:
            kind = leaf[at] >> 3
            start, at = at, at + (7 if kind == CORRECT else 3)
            if at > end:
                raise ValueError("damaged")
            if kind == CORRECT:
                _head, value, row = struct.unpack_from(_LONG, leaf, start)
                yield kind, leaf[start] & 7, value, row
            elif kind == PLAY_ON or not only_amendments:
                yield kind, leaf[start] & 7, (leaf[at - 1] << 8 ^ 0x8000) + leaf[at - 2] - 0x8000, 0
