"""The shelf of paused matches. Each keeps its entries under a key of its own, such as paused3-table."""

from __future__ import annotations

from lib.paused.listing import pack, shelved
from lib.people.solo import SOLO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.manifest import Manifest
    from lib.saves.store import Store


def _unlist(store: Store, key: str) -> None:
    store.put("paused", pack([each for each in shelved(store) if each[1] != key]))


def table_keys(store: Store, game_keys: Sequence[str]) -> list[str]:
    """Of everything that people can be seated at."""
    return ["", "last", SOLO] + list(game_keys) + [key for _, key in shelved(store)]


def _move(store: Store, game: Manifest, source: str, target: str) -> None:
    """Without a target, it is gone."""
    for ending in ("", "-table", "-hints", "-wins") + game.beside:
        saved = store.get(source + ending)
        if target:
            store.put(target + ending, saved)
        if saved and not (source == game.key and ending in game.beside):  # those serve between matches too
            store.put(source + ending, b"")


def shelve(store: Store, game: Manifest) -> None:
    """Put the match in play, if there is one, on the shelf."""
    if store.get(game.key):
        paused = shelved(store)
        taken = [key for _, key in paused]
        free = min({f"paused{at}" for at in range(len(taken) + 1)} - set(taken))
        _move(store, game, game.key, free)
        store.put("paused", pack([(game.key, free)] + paused))
        store.offer(game.key, False)


def discard(store: Store, game: Manifest, key: str) -> None:
    """`key` is a shelved match's, or the game's own for the one in play."""
    _move(store, game, key, "")
    _unlist(store, key)
    if key == game.key:
        store.offer(key, False)


def bring_back(store: Store, game: Manifest, key: str) -> None:
    """Make the match under `key` the one in play. They change places."""
    if key != game.key:
        shelve(store, game)
        _move(store, game, key, game.key)
        _unlist(store, key)
    store.offer(game.key, True)
