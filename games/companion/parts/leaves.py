"""A saved game is its entry and, if it is long, further leaves: a board's heap has no large gaps."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.saves.store import Store


def _key(key: str, at: int) -> str:
    return f"{key}-leaf-{at - 1}" if at else key


def read_leaves(store: Store, key: str) -> list[bytes]:
    leaves: list[bytes] = []
    while leaf := store.get(_key(key, 1 + len(leaves))):
        leaves.append(bytes(leaf))
    return leaves


def read_game(store: Store, key: str) -> list[bytes]:
    """No pieces if there is none."""
    saved = bytes(store.get(key))
    return [saved] + read_leaves(store, key) if saved else []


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
