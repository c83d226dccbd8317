"""Which games are unfinished."""

from __future__ import annotations

from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

    Paused = tuple[str, str]  # its game's key, and the key that it is saved under


def _unpack(saved: bytes) -> list[Paused]:
    paused: list[Paused] = []
    for word in saved.split():
        game, _, number = (word.decode() if min(word) > 32 and max(word) < 127 else "").partition(":")
        if game and number.isdigit() and "paused" + number not in [key for _, key in paused]:
            paused.append((game, "paused" + number))
    if pack(paused) != saved:
        raise PartlySenseless(pack(paused))
    return paused


def pack(paused: list[Paused]) -> bytes:
    return " ".join([game + ":" + key[len("paused") :] for game, key in paused]).encode()


def shelved(store: Store) -> list[Paused]:
    """The latest first."""
    return store.read("paused", _unpack)


def every_unfinished(store: Store) -> list[Paused]:
    """Those in play, and then those on the shelf."""
    return [(key, key) for key in store.recent()] + shelved(store)
