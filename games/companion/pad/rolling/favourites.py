"""Six handfuls that are kept from game to game."""

from __future__ import annotations

from games.companion.pad.rolling.handful import SIZE, handful, is_sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

_KEY = "pad-favourites"
_FIRST = ((2, 6), (1, 6), (3, 6), (5, 6), (1, 20), (1, 100))


def _unpack(saved: bytes) -> list[bytes]:
    favourites = [saved[at : at + SIZE] for at in range(0, len(saved), SIZE)]
    if saved and not (len(favourites) == len(_FIRST) and all(is_sound(dice) for dice in favourites)):
        raise ValueError("damaged")
    return favourites or [handful(count, sides) for count, sides in _FIRST]


def read_favourites(store: Store) -> list[bytes]:
    return store.read(_KEY, _unpack)


def write_favourites(store: Store, favourites: list[bytes]) -> None:
    store.put(_KEY, b"".join(favourites))
