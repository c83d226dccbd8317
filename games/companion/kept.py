"""The figures of each mode's last ten finished games, which are kept for correcting."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

KEPT = 10
NUMBER_BYTES = 4  # a kept game starts with its result's number
LEAVES = 6  # further entries that a long game may have


def kept_key(key: str, number: int) -> str:
    return f"kept-{key}-{number % KEPT}"


def leaf_key(key: str, number: int) -> str:
    """`key` is that of the game's own entry."""
    return f"{key}-leaf-{number % LEAVES}"


def keep(store: Store, key: str, number: int, saved: bytes) -> None:
    store.put(kept_key(key, number), struct.pack("<I", number) + saved)


def kept_game(store: Store, key: str, number: int) -> bytes:
    """The save of the game with this result's number, or nothing if a later one has taken its place."""
    kept = bytes(store.get(kept_key(key, number)))
    return kept[NUMBER_BYTES:] if kept[:NUMBER_BYTES] == struct.pack("<I", number) else b""
