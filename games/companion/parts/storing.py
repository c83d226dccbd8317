"""Each mode's game in play, and its last ten finished ones, which are kept for correcting.

A game is saved in pieces: its entry and, if it is long, further leaves. A board's heap has no large gaps.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.saves.store import Store

KEPT = 10
NUMBER_BYTES = 4  # a kept game starts with its result's number


def _key(key: str, at: int) -> str:
    return f"{key}-leaf-{at - 1}" if at else key


def read_game(store: Store, key: str) -> list[bytes]:
    """No pieces if there is none."""
    saved: list[bytes] = []
    while piece := store.get(_key(key, len(saved))):
        saved.append(bytes(piece))
    return saved


def write_game(store: Store, key: str, saved: list[bytes], before: list[bytes] | None = None) -> None:
    """No pieces remove it. Those that are as `before` are not written again."""
    for at, piece in enumerate(saved):
        if not (before and piece in before[at : at + 1]):
            store.put(_key(key, at), piece)
    at = len(saved)
    while at < len(before) if before else at == 0 or store.get(_key(key, at)):
        store.put(_key(key, at), b"")
        at += 1


def put_in_play(store: Store, manifest: Manifest, saved: list[bytes]) -> None:
    """In place of the mode's game. No pieces leave it without one."""
    write_game(store, manifest.entry, saved)
    store.put(manifest.entry + "-undo", b"")
    store.offer(manifest.key, bool(saved))


def kept_key(entry: str, number: int) -> str:
    return f"kept-{entry}-{number % KEPT}"


def kept_game(store: Store, manifest: Manifest, number: int) -> list[bytes]:
    """The pieces of the game with this result's number, or none if a later one has taken its place."""
    kept = read_game(store, kept_key(manifest.entry, number))
    is_it = kept and kept[0][:NUMBER_BYTES] == struct.pack("<I", number)
    return [kept[0][NUMBER_BYTES:]] + kept[1:] if is_it else []


def keep(store: Store, manifest: Manifest, number: int, saved: list[bytes]) -> None:
    """No pieces remove that game."""
    before = kept_game(store, manifest, number)
    if saved or before:
        first = [struct.pack("<I", number) + piece for piece in saved[:1]]
        write_game(store, kept_key(manifest.entry, number), first + saved[1:], before)
