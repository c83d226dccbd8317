"""The challenge that is being played, or was played last."""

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
    """The challenge that was last started, or -1, and whether its player had tried it before."""
    return store.read("flower-challenge", _unpack_current)


def make_current(store: Store, number: int, is_again: bool) -> None:
    store.put("flower-challenge", struct.pack("<IB", number, is_again))
