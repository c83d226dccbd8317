"""What the pad remembers from game to game: six favourite handfuls, own rules, and the last set-up."""

from __future__ import annotations

from games.companion.pad.rolling import handful
from games.companion.pad.scoring import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.saves.store import Store

FAVOURITES, OWN_RULES, SET_UP = "sheet-favourites", "sheet-own", "sheet-setup"
MOST_OWN_RULES = 6
_FORMAT = b"\3"
_FIRST_FAVOURITES = ((2, 6), (1, 6), (3, 6), (5, 6), (1, 20), (1, 100))


def _items(saved: bytes, size: int) -> list[bytes]:
    if saved and (saved[:1] != _FORMAT or (len(saved) - 1) % size):
        raise ValueError("damaged")
    return [saved[at : at + size] for at in range(1, len(saved), size)]


def unpack_favourites(saved: bytes) -> list[bytes]:
    found = _items(saved, handful.SIZE)
    if saved and not (len(found) == len(_FIRST_FAVOURITES) and all(map(handful.is_sound, found))):
        raise ValueError("damaged")
    return found or [handful.handful(count, sides) for count, sides in _FIRST_FAVOURITES]


def unpack_own_rules(saved: bytes) -> list[bytes]:
    return [rules.unpack_rules(each).pack() for each in _items(saved, rules.SIZE)]


def unpack_set_up(saved: bytes) -> list[bytes]:
    """None or one of: the number of people, the number of teams, and the rules."""
    found = _items(saved, 2 + rules.SIZE)
    if not all(0 < each[0] <= 8 and each[1] < each[0] and rules.unpack_rules(each[2:]) for each in found):
        raise ValueError("damaged")
    return found


UNPACK: dict[str, Callable[[bytes], list[bytes]]] = {
    FAVOURITES: unpack_favourites,
    OWN_RULES: unpack_own_rules,
    SET_UP: unpack_set_up,
}


def _old_key(key: str) -> str:
    return key.replace("sheet", "pad")


def read(store: Store, key: str) -> list[bytes]:
    if store.get(_old_key(key)) and not store.get(key):
        from games.companion.old_formats.pad_choices import TO_ITEMS

        convert = TO_ITEMS[_old_key(key)]
        return store.read(_old_key(key), lambda old: UNPACK[key](old and _FORMAT + convert(old)))
    return store.read(key, UNPACK[key])


def write(store: Store, key: str, items: list[bytes]) -> None:
    store.put(key, _FORMAT + b"".join(items))
    store.put(_old_key(key), b"")
