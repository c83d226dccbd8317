"""Starting a match. The one that was in play goes on the shelf."""

from __future__ import annotations

from lib.game import FIRST_OUTCOME
from lib.languages import _
from lib.match import SET_DICE, TYPED_DICE, read_setup
from lib.paused.listing import shelved
from lib.paused.players import people_in, seating_of
from lib.paused.shelf import discard, shelve
from lib.people.roster import table_key
from lib.screens import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.core.app import App
    from lib.manifest import Manifest
    from lib.saves.store import Store

MOST_SHELVED = 14  # of each game. With more than the people and the guests, one is always nobody's only game.
_MOST_UNSAVED = 12  # entries of shelved games that may stay in memory while saving is off


def begin_match(
    app: App, game: Manifest, log: bytes, table: bytes, on_start: Callable[[], None] | None = None
) -> None:
    """`table` has each seat's person. What `on_start` stores belongs to the new match."""
    store, key = app.store, game.key

    def begin(given_up: str) -> None:
        if given_up:
            discard(store, game, given_up)
        shelve(store, game)
        store.put(table_key(key), table)
        store.put_match(key, log)
        app.play(game)
        if on_start:
            on_start()

    people = {table[seat] for seat, kind in enumerate(read_setup(log)[0]) if not kind}
    # A challenge may have come as a link, which must cost no game at all.
    may_replace = not log[0] & SET_DICE and store.get(key) and _is_unplayed(store.get(key))
    if not store.get(key) or (may_replace and people == people_in(store, game, key)):
        begin(key)
    elif spare := _one_too_many(store, game):
        names = ", ".join(seating_of(store, game, spare).names)
        text = _("Too many games are paused. This one will be gone for good: {names}.").format(names=names)
        app.push(routes.loss, _("Make room?"), text, _("delete it"), lambda: begin(spare))
    else:
        begin("")


def _is_unplayed(log: bytes | bytearray) -> bool:
    """Only the device has acted, and the same could be had by starting again."""
    try:
        actions = log[read_setup(log)[2] :]
    except ValueError:
        return False
    return not actions or (min(actions) >= FIRST_OUTCOME and not log[0] & (SET_DICE | TYPED_DICE))


def _one_too_many(store: Store, game: Manifest) -> str:
    """If the shelf is full: the oldest game whose people all have another."""
    if store.journal.problem:
        from lib.saves.unsaved import every_change

        if sum([key[:6] == "paused" for key in every_change(store.journal)]) > _MOST_UNSAVED:
            return game.key
    keys = [key for each, key in shelved(store) if each == game.key]
    if len(keys) < MOST_SHELVED:
        return ""
    tables = [people_in(store, game, key) for key in keys]
    seated = [who for table in tables for who in table]
    return [key for key, table in zip(keys, tables) if all(seated.count(who) > 1 for who in table)][-1]
