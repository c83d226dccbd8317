"""A person's own settings, which follow them into every game. Guests have none."""

from __future__ import annotations

from lib.people.career import read_career, write_career
from lib.people.setting import GLOVES, LITTLE, own_setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

_LITTLE_KIDS_GLOVES = 2


def _set(store: Store, number: int, name: str, value: int) -> None:
    if number:
        career = read_career(store, number)
        career[name] = value
        write_career(store, number, career)


def is_little(store: Store, number: int) -> bool:
    return bool(own_setting(store, number, LITTLE))


def set_little(store: Store, number: int, wanted: bool) -> None:
    """It gives or takes their gloves too, whose number can then be changed."""
    _set(store, number, LITTLE, int(wanted))
    set_gloves(store, number, _LITTLE_KIDS_GLOVES * wanted)


def gloves(store: Store, number: int) -> int:
    return own_setting(store, number, GLOVES)


def set_gloves(store: Store, number: int, count: int) -> None:
    _set(store, number, GLOVES, count)
