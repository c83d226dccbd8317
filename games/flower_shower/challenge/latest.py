"""The challenge of the game in play, which goes along when that is put aside, and that of the last game."""

from __future__ import annotations

import struct

from games.flower_shower.challenge.codes import GARDENS, SEEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def _unpack_current(saved: bytes) -> tuple[int, bool]:
    number, is_again = struct.unpack("<IB", saved) if len(saved) == 5 else (-1, 0)
    if saved and not 0 <= number < GARDENS * SEEDS:
        raise ValueError
    return number, bool(is_again)


def current(store: Store) -> tuple[int, bool]:
    """Its number, or -1, and whether its player had tried it before."""
    return store.read("flower-challenge", _unpack_current)


def last(store: Store) -> tuple[int, bool]:
    """Like `current`. Earlier releases kept only that, and it was the last game's until another began."""
    found = store.read("flower-last-challenge", _unpack_current)
    return current(store) if found[0] < 0 and not store.get("flower") else found


def make_last(store: Store) -> None:
    store.put("flower-last-challenge", store.get("flower-challenge"))


def make_current(store: Store, number: int, is_again: bool) -> None:
    store.put("flower-challenge", struct.pack("<IB", number, is_again))
