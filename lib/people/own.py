"""A person's own settings, which follow them into every game. Guests have none."""

from __future__ import annotations

from lib.people.career import read_career, read_count, write_career

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

_LITTLE, _GLOVES = "olittle", "ogloves"  # in the career
_LITTLE_KIDS_GLOVES = 2


def _get(store: Store, number: int, name: str) -> int:
    return max(0, read_count(store, number, name)) if number else 0


def _set(store: Store, number: int, name: str, value: int) -> None:
    if number:
        career = read_career(store, number)
        career[name] = value
        write_career(store, number, career)


def is_little(store: Store, number: int) -> bool:
    return bool(_get(store, number, _LITTLE))


def set_little(store: Store, number: int, wanted: bool) -> None:
    """It gives or takes their gloves too, whose number can then be changed."""
    _set(store, number, _LITTLE, int(wanted))
    set_gloves(store, number, _LITTLE_KIDS_GLOVES * wanted)


def gloves(store: Store, number: int) -> int:
    return _get(store, number, _GLOVES)


def set_gloves(store: Store, number: int, count: int) -> None:
    _set(store, number, _GLOVES, count)
