"""Who has tried which challenge on this device. docs/saves.md has the format."""

from __future__ import annotations

import struct

from games.flower_shower.challenge.codes import GARDENS, SEEDS
from lib.people.changes import read_since
from lib.people.roster import MOST_PEOPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

    # The challenge's number, the serial of the next result at its start, the person, the score, and hints.
    Try = tuple[int, int, int, int, bool]

UNFINISHED = -32768  # in place of a score
KEPT = 100
_TRY, _TRY_BYTES = "<IIBhB", 12


def _unpack_current(saved: bytes) -> tuple[int, bool]:
    number, is_again = struct.unpack("<IB", saved) if len(saved) == 5 else (-1, 0)
    if saved and not 0 <= number < GARDENS * SEEDS:
        raise ValueError
    return number, bool(is_again)


def current(store: Store) -> tuple[int, bool]:
    """The challenge that was last started, or -1, and whether its player had tried it before."""
    return store.read("flower-challenge", _unpack_current)


def _checked(saved: bytes) -> bytes:
    if len(saved) % _TRY_BYTES or any(saved[at] > MOST_PEOPLE for at in range(8, len(saved), _TRY_BYTES)):
        raise ValueError
    return saved


def first_tries(store: Store, number: int) -> list[Try]:
    """The latest first. People who have been removed are left out."""
    saved, since, tries = store.read("flower-tries", _checked), [0] + read_since(store), []
    for at in range(0, len(saved), _TRY_BYTES):
        tried, serial, who, score, hinted = struct.unpack_from(_TRY, saved, at)
        if tried == number and serial >= since[who]:
            tries.append((tried, serial, who, score, bool(hinted)))
    return tries


def has_tried(store: Store, number: int, who: int) -> bool:
    """All guests count as one."""
    return who in [each[2] for each in first_tries(store, number)]


def begin_try(store: Store, number: int, who: int, serial: int) -> None:
    """It counts from its start, since whoever gives up has still seen the dice."""
    is_again = has_tried(store, number, who)
    store.put("flower-challenge", struct.pack("<IB", number, is_again))
    if not is_again:
        earlier = store.read("flower-tries", _checked)[: (KEPT - 1) * _TRY_BYTES]
        store.put("flower-tries", struct.pack(_TRY, number, serial, who, UNFINISHED, 0) + earlier)


def end_try(store: Store, score: int, hinted: bool) -> None:
    """Only a first try's score is kept."""
    (number, is_again), saved = current(store), store.read("flower-tries", _checked)
    if saved and not is_again and struct.unpack_from(_TRY, saved)[0] == number:
        start = struct.unpack_from(_TRY, saved)[:3]
        store.put("flower-tries", struct.pack(_TRY, *(start + (score, hinted))) + saved[_TRY_BYTES:])
