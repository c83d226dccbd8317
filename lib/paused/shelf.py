"""The shelf of paused matches. Each keeps its entries under a key of its own, such as paused3-table."""

from __future__ import annotations

from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.saves.store import Store

    Paused = tuple[str, str]  # its game's key, and the key that it is saved under


def _unpack(saved: bytes) -> list[Paused]:
    pairs = [word.split(":") for word in plain_text(saved).split()]
    return [(game, "paused" + str(int(number))) for game, number in pairs]


def shelved(store: Store) -> list[Paused]:
    """The latest first."""
    return store.read("paused", _unpack)


def _list(store: Store, paused: list[Paused]) -> None:
    store.put("paused", " ".join([game + ":" + key[len("paused") :] for game, key in paused]).encode())


def every_unfinished(store: Store) -> list[Paused]:
    """Those in play, and then those on the shelf."""
    return [(key, key) for key in store.recent()] + shelved(store)


def _move(store: Store, game: Manifest, source: str, target: str) -> None:
    """Without a target, it is gone."""
    for ending in ("", "-table", "-hints", "-wins") + game.beside:
        saved = store.get(source + ending)
        if target == game.key or (target and saved):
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
        _list(store, [(game.key, free)] + paused)
        store.offer(game.key, False)


def discard(store: Store, game: Manifest, key: str) -> None:
    """`key` is a shelved match's, or the game's own for the one in play."""
    _move(store, game, key, "")
    _list(store, [each for each in shelved(store) if each[1] != key])
    if key == game.key:
        store.offer(key, False)


def bring_back(store: Store, game: Manifest, key: str) -> None:
    """Make the match under `key` the one in play. They change places."""
    if key != game.key:
        shelve(store, game)
        _move(store, game, key, game.key)
        _list(store, [each for each in shelved(store) if each[1] != key])
    store.offer(game.key, True)
