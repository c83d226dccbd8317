"""Who plays alone, as on the trail. Choosing them moves nobody at the table."""

from __future__ import annotations

from lib.people.roster import GUEST, person, read_people, read_table, table_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

SOLO = "solo"  # the key of a table with one seat


def soloist(store: Store) -> int:
    """Until someone is chosen, it is whoever has the first seat."""
    number = read_table(store, SOLO if store.get(table_key(SOLO)) else "")[0]
    return number if person(read_people(store), number)[1] else GUEST


def set_soloist(store: Store, number: int) -> None:
    store.put(table_key(SOLO), bytes((number,)))
