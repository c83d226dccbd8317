"""Saves to start a run from: a well-used device, and the largest and longest matches."""

import random
import struct
from functools import cache

from games.companion.cards import game as cards
from games.companion.pad import score_pad
from games.companion.pad.handful import handful
from games.companion.pad.house_rules import Rules
from games.companion.paper import game as paper
from games.flower_shower.garden import IGNORE, MAX_DROPLETS, MAX_WATER, NUDGE, REROLL
from games.flower_shower.rules import REROLL_LIGHT
from games.ouch.rules import DEAL, FLIP
from games.ouch.rules import MAX_PLAYERS as OUCH_SEATS
from lib.game import CHANCE, NOBODY
from lib.match import BEST, EASY, HUMAN, STEADY, Match, new_log
from pocket_garden.catalogue import PLAYED
from pocket_garden.monkey.family import family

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


def fullest_pad() -> bytes:
    """Eight seats with the longest totals, a sheet that is about to be folded, and twelve mixed dice."""
    pad = score_pad.ScorePad(score_pad.fresh(8, Rules("Longest name", start=-99_999, deals=True)))
    pad.page, pad.round = "dice", 900
    while not pad.sheet.is_full():
        pad.score(9999 if pad.seat % 2 else -9999)
    for dice in [handful(12, sides) for sides in (4, 6, 8, 20, 100)] + [bytes((2, 2, 2, 2, 2, 1, 1, 99))]:
        pad.tray.take(dice)
        pad.tray.land(pad.tray.sides)
    return pad.pack()


@cache
def _fullest_companion() -> Entries:
    sheets = paper.Paper(paper.fresh(4))
    for _ in range(paper.TURNS_KEPT + 1):
        sheets.roll([6] * 5)
    sheets.turn, sheets.points = 999, [low for low, _ in paper.LIMITS] * 4
    return {"paper": sheets.pack(), "cards": cards.fresh(5, 4)[:3] + bytes([99] * 20), "pad": fullest_pad()}


def fullest_companion() -> Entries:
    return dict(_fullest_companion())


def well_used(game: str, log: bytes) -> Entries:
    """Everything that can be kept, with `log` as the match that Continue opens."""
    entries = well_used_by_1_0(game, log)
    del entries["results"]
    return entries | family() | {"flower-bests": entries["flower-bests"] + family()["flower-bests"]}


def well_used_by_1_0(game: str, log: bytes) -> Entries:
    """The part of that which release 1.0 knew."""
    entries: Entries = {key: longest_match(key) for key in RULES}
    entries |= {f"{key}-setup": largest_setup(key, bots=True) for key in RULES}
    entries |= {f"name{seat}": f"Longnam{seat}".encode() for seat in range(1, OUCH_SEATS + 1)}
    entries |= {f"garden{number}": _garden(22 + number) for number in range(1, 7)}
    entries |= fullest_companion()
    return entries | {
        "settings": bytes((2, 2, 2, 1)),
        "flower-bests": b"".join(struct.pack("<hB", 60, 23) + _garden(21 + number) for number in range(8)),
        "last": b"\6flower" + longest_match("flower"),
        "results": (b"\4ouch\5" + struct.pack("<5h", 9, 8, 7, 6, 5)) * 10,
        "dice": struct.pack("<6I", *[1000] * 6),
        "recent": " ".join(sorted(RULES, key=lambda key: key != game)).encode(),
        game: log,
    }
