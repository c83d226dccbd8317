"""Giving out and freeing the twelve numbers. Either is one save, and leaves nothing of an earlier holder."""

from __future__ import annotations

from lib.paused.shelf import table_keys
from lib.people.career import BEAT, LOST_TO, against, read_career, write_career
from lib.people.changes import numbers, read_since, seat_person, set_person, write_since
from lib.people.faces import NO_FACE
from lib.people.roster import GUEST, MOST_PEOPLE, read_people, read_table, sit_down, table_key
from lib.results.result_book import ResultBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.saves.store import Store


def add_person(store: Store, face: int, game_keys: Sequence[str]) -> int:
    """Returns the number. It is cleared first, since damage may have taken its holder and left the rest."""
    number = min(set(range(1, MOST_PEOPLE + 1)) - set(numbers(read_people(store))))
    _clear(store, number, game_keys)
    set_person(store, number, "", face)
    return number


def welcome(store: Store, seat: int, face: int, game_keys: Sequence[str]) -> None:
    """Make a person of this animal, in this seat."""
    sit_down(store)  # or the table of format 1 would seat later numbers by itself
    seat_person(store, seat, add_person(store, face, game_keys))


def remove_person(store: Store, number: int, game_keys: Sequence[str]) -> None:
    """Past results and games in play keep the seat, as a guest's."""
    _clear(store, number, game_keys)
    set_person(store, number, "", NO_FACE)


def _clear(store: Store, number: int, game_keys: Sequence[str]) -> None:
    for key in table_keys(store, game_keys):
        table = read_table(store, key)
        if number in list(table) and (not key or store.get(key) or store.get(table_key(key))):
            store.put(table_key(key), bytes([GUEST if at == number else at for at in table]))
    since, serial = read_since(store), ResultBook(store).next_serial()
    if since[number - 1] != serial:
        since[number - 1] = serial
        write_since(store, since)
    write_career(store, number, {})
    names = against(BEAT, number), against(LOST_TO, number)
    for other in range(1, MOST_PEOPLE + 1):
        saved = bytes(store.get(f"person{other}"))
        if any(name.encode() in saved for name in names):  # quicker than reading every career
            career = read_career(store, other)
            write_career(store, other, {name: career[name] for name in career if name not in names})
