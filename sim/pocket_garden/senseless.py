"""Finds a save's senseless entries, by giving each to the code that reads it on the board."""

import os
from collections.abc import Callable
from functools import partial

from games import MENU
from games.companion.old_formats.pads import upgrade
from games.companion.pad import remembered
from games.companion.parts.storing import NUMBER_BYTES, kept_key, read_game
from games.companion.parts.trail import checked_trail
from games.flower_shower.challenge.latest import current, last
from games.flower_shower.challenge.tries import first_tries
from games.flower_shower.garden.store import best_score, checked
from games.flower_shower.trail.medals import best_medals, medals_of
from lib.core.dice import Dice
from lib.manifest import Manifest
from lib.match import Match
from lib.paused.listing import shelved
from lib.paused.shelf import table_keys
from lib.people.career import read_career
from lib.people.cast import Cast
from lib.people.roster import GUEST, MOST_PEOPLE, read_table
from lib.results.history import KEPT_OF_EACH, History
from lib.results.result import unpack
from lib.saves.store import NAME_LETTERS, Store
from pocket_garden.catalogue import PLAYED
from pocket_garden.records.companion import MODES


def senseless_entries(store: Store) -> list[str]:
    """Their keys."""
    store.recent()
    Dice(os.urandom, store).counts()
    Cast(store)
    History(store)
    _check(store, "people-accents", _accents)
    for number in range(1, MOST_PEOPLE + 1):
        read_career(store, number)
    for key in table_keys(store, [game.key for game in MENU]):
        read_table(store, key)
    for key in store.keys_from("history-"):
        store.read(key, unpack)
    _read_matches(store)
    _read_gardens(store)
    _read_companion(store)
    return store.found_damage


def _check(store: Store, key: str, read: Callable[[bytes], object]) -> None:
    store.read(key, lambda saved: saved and read(saved))


def _accents(saved: bytes) -> None:
    """The board needs no such check: it shows a name plain if its accents do not fit it."""
    if len(saved) != MOST_PEOPLE * NAME_LETTERS:
        raise ValueError("damaged")


def _last_game(saved: bytes) -> None:
    key, log = saved[1 : 1 + saved[0]].decode(), saved[1 + saved[0] :]
    if not (key.isidentifier() and log):
        raise ValueError
    if key in PLAYED:
        Match(PLAYED[key].load_rules(), log)


def _read_matches(store: Store) -> None:
    _check(store, "last", _last_game)
    for game in PLAYED.values():
        paused = [key for each, key in shelved(store) if each == game.key]
        for key in (game.key, f"{game.key}-setup", *paused):
            _check(store, key, partial(Match, game.load_rules()))


def _read_gardens(store: Store) -> None:
    for key in store.keys_from("garden"):
        store.read(key, checked)
    best_score(store, b"")
    best_medals(store)
    medals_of(store, GUEST)
    current(store)
    last(store)
    first_tries(store, 0)


def _read_companion(store: Store) -> None:
    for key in remembered.UNPACK:
        remembered.read(store, key)
    list(upgrade(store))
    for game in (game for game in MENU if game.key in MODES):
        store.read(f"{game.entry}-undo", checked_trail)
        for key in [game.entry, *store.keys_from(f"kept-{game.entry}-")]:
            if "-leaf-" not in key:
                _check(store, key, partial(_as_table, store, game, key))


def _as_table(store: Store, game: Manifest, key: str, saved: bytes) -> None:
    if key != game.entry:
        number, saved = int.from_bytes(saved[:NUMBER_BYTES], "little"), saved[NUMBER_BYTES:]
        # The latest results may be lost by themselves, so the number need only be near the count.
        if (
            not saved
            or kept_key(game.entry, number) != key
            or number > History(store).next_serial() + KEPT_OF_EACH
        ):
            raise ValueError
    MODES[game.key][1]([saved, *read_game(store, key)[1:]], [])
