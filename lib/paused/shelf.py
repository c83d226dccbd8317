"""The shelf of paused matches. Each keeps its entries under a key of its own, such as paused3-table."""

from __future__ import annotations

from lib.people.solo import SOLO
from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.manifest import Manifest
    from lib.saves.store import Store

    Paused = tuple[str, str]  # its game's key, and the key that it is saved under


def _unpack(saved: bytes) -> list[Paused]:
    paused: list[Paused] = []
    for word in saved.split():
        game, _, number = (word.decode() if min(word) > 32 and max(word) < 127 else "").partition(":")
        if game and number.isdigit() and "paused" + number not in [key for _, key in paused]:
            paused.append((game, "paused" + number))
    if _pack(paused) != saved:
        raise PartlySenseless(_pack(paused))
    return paused


def _pack(paused: list[Paused]) -> bytes:
    return " ".join([game + ":" + key[len("paused") :] for game, key in paused]).encode()


def shelved(store: Store) -> list[Paused]:
    """The latest first."""
    return store.read("paused", _unpack)


def _unlist(store: Store, key: str) -> None:
    store.put("paused", _pack([each for each in shelved(store) if each[1] != key]))


def table_keys(store: Store, game_keys: Sequence[str]) -> list[str]:
    """Of everything that people can be seated at."""
    return ["", "last", SOLO] + list(game_keys) + [key for _, key in shelved(store)]


def every_unfinished(store: Store) -> list[Paused]:
    """Those in play, and then those on the shelf."""
    return [(key, key) for key in store.recent()] + shelved(store)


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
        store.put("paused", _pack([(game.key, free)] + paused))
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
