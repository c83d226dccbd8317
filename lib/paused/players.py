"""Whose a paused game is."""

from __future__ import annotations

from lib.match import read_setup
from lib.people.roster import read_table
from lib.people.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.saves.store import Store


def _kinds(store: Store, game: Manifest, key: str) -> bytes:
    if not game.rules:  # a companion mode's set-up starts with its seats, unless it has entries of its own
        players = sum(store.get(key + "-setup")[:1]) if game.entry == key else 0
        return bytes(min(game.players[1], players))
    try:
        return read_setup(store.get(key))[0][: game.players[1]]
    except ValueError:
        return b""  # opening it will say that it is damaged


def seating_of(store: Store, game: Manifest, key: str) -> Seating:
    return Seating(store, _kinds(store, game, key), key)


def people_in(store: Store, game: Manifest, key: str) -> set[int]:
    """Their numbers. All guests count as one."""
    table = read_table(store, key)
    return {table[seat] for seat, kind in enumerate(_kinds(store, game, key)) if not kind}
