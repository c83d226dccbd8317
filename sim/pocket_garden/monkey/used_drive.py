"""Saves to start a run from: a well-used device, and the largest and longest matches."""

import random
import struct
from functools import cache

from games.flower_shower.garden import MAX_DROPLETS, MAX_WATER
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from games.flower_shower.rules import REROLL_LIGHT
from games.ouch.rules import DEAL, FLIP
from games.ouch.rules import MAX_PLAYERS as OUCH_SEATS
from lib.game import CHANCE, NOBODY
from lib.match import BEST, EASY, HUMAN, STEADY, Match, new_log
from lib.people.roster import MOST_PEOPLE
from lib.play.starting import MOST_SHELVED
from pocket_garden.catalogue import PLAYED
from pocket_garden.monkey import used_companion
from pocket_garden.monkey.family import GAMES_OF_EACH, family

Entries = dict[str, bytes]

RULES = {key: game.load_rules() for key, game in PLAYED.items()}


def _garden(water: int) -> bytes:
    return b"".join(bytes((bonus, *(MAX_DROPLETS, water) * 3)) for bonus in (NUDGE, IGNORE, REROLL)) + bytes(
        (20, MAX_WATER)
    )


LARGEST_GARDEN = _garden(28)  # four average numbers, so that bonuses are within reach


def largest_setup(game: str, bots: bool) -> bytes:
    kinds = (HUMAN, BEST, STEADY, EASY, BEST) if bots and PLAYED[game].bot else (HUMAN,)
    seats = bytes(kinds[seat % len(kinds)] for seat in range(PLAYED[game].players[1]))
    return new_log(seats, LARGEST_GARDEN if game == "flower" else PLAYED[game].options[0])


@cache
def longest_match(game: str) -> bytes:
    """With bots, up to its last decision. Flower Shower takes every reroll; Ouch! uses up its whole pile."""
    chance = random.Random(0)
    match = Match(RULES[game], largest_setup(game, bots=True))
    state, last_decision = match.state, 0
    while state.actor != NOBODY:
        actions = state.actions()
        if state.actor != CHANCE:
            last_decision = len(match.log)
        if game == "flower" and state.actor != CHANCE:
            actions = [action for action in actions if action >= REROLL_LIGHT] or actions
        elif game == "ouch" and FLIP <= actions[0] < DEAL:
            # A prick takes a discard, if it can; and no hand may fill up before the pile runs out.
            pricks = len(state.hands[state.seat]) >= 2
            actions = [flip for flip in actions if bool(flip >> state.edge & 1) == pricks] or actions
        match.play(chance.choice(actions))
    return bytes(match.log[:last_decision])


def fullest_companion() -> Entries:
    return dict(used_companion.in_play())


def full_shelf() -> Entries:
    """The most paused matches, each of the longest kind."""
    games = [game for game in RULES for _ in range(MOST_SHELVED)]
    entries = {"paused": " ".join(f"{game}:{at}" for at, game in enumerate(games)).encode()}
    for at, game in enumerate(games):
        entries[f"paused{at}"] = longest_match(game)
        entries[f"paused{at}-table"] = bytes(1 + (at + seat) % MOST_PEOPLE for seat in range(OUCH_SEATS))
        entries[f"paused{at}-wins"] = bytes(range(OUCH_SEATS))
    return entries


def well_used(game: str, log: bytes) -> Entries:
    """Everything that can be kept, with `log` as the match that Continue opens."""
    entries = well_used_by_1_0(game, log)
    del entries["results"], entries["pad"]
    entries |= fullest_companion() | used_companion.kept(GAMES_OF_EACH)
    return entries | family() | {"flower-bests": entries["flower-bests"] + family()["flower-bests"]}


def well_used_by_1_0(game: str, log: bytes) -> Entries:
    """The part of that which release 1.0 knew."""
    entries: Entries = {key: longest_match(key) for key in RULES}
    entries |= {f"{key}-setup": largest_setup(key, bots=True) for key in RULES}
    entries |= {f"name{seat}": f"Longnam{seat}".encode() for seat in range(1, OUCH_SEATS + 1)}
    entries |= {f"garden{number}": _garden(22 + number) for number in range(1, 7)}
    entries |= used_companion.in_play_in_1_0()
    return entries | {
        "settings": bytes((2, 2, 2, 1)),
        "flower-bests": b"".join(struct.pack("<hB", 60, 23) + _garden(21 + number) for number in range(8)),
        "last": b"\6flower" + longest_match("flower"),
        "results": (b"\4ouch\5" + struct.pack("<5h", 9, 8, 7, 6, 5)) * 10,
        "dice": struct.pack("<6I", *[1000] * 6),
        "recent": " ".join(sorted(RULES, key=lambda key: key != game)).encode(),
        game: log,
    }
