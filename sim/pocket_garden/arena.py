"""Matches between the firmware's own bots, and the figures that sum them up."""

import math
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from games.flower_shower.garden import CACTI, CLOVER, CROSS, ORANGE
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.rules import FlowerShower
from games.ouch import rules as ouch_rules
from lib.game import CHANCE, NOBODY, State
from lib.match import BEST, EASY, HUMAN, STEADY, new_log
from pocket_garden.catalogue import PLAYED, command_name
from pocket_garden.records.built_in import find_garden

Player = Callable[[Any, random.Random], int]
LEVELS = {"easy": EASY, "steady": STEADY, "best": BEST}
_AVERAGE_ROLL = 7


def _bots(think: Callable[[Any, int, Callable[[int], int]], Iterator[int | None]]) -> dict[str, Player]:
    def player(level: int) -> Player:
        def choose(state: State, luck: random.Random) -> int:
            *_, action = think(state, level, luck.randrange)
            assert action is not None
            return action

        return choose

    return {name: player(level) for name, level in LEVELS.items()}


def _random(state: State, luck: random.Random) -> int:
    return luck.choice(state.actions())


def _fewest(state: ouch_rules.Ouch, luck: random.Random) -> int:
    """The first card that shows the fewest flowers; discards at random, and always goes again."""
    if state.phase == ouch_rules.DISCARDING:
        return ouch_rules.DISCARD + luck.choice(state.hands[state.seat])
    return ouch_rules.PICK + 4 * min(range(ouch_rules.PLACES), key=lambda place: state.table[place] % 3)


@dataclass(frozen=True)
class Game:
    key: str
    rules: Callable[[int, bytes], State]
    players: dict[str, Player]


def _beginner(state: FlowerShower, luck: random.Random) -> int:
    """Knows the rules and plans nothing: no rerolls or bonuses, and no thought for the turns to come."""
    sheet, number = state.sheets[state.seat], state.number()

    def looks_like(line: int) -> float:
        if line in (CLOVER, CACTI):
            return (number - _AVERAGE_ROLL) * (1 if line == CLOVER else -1) - 1
        if sheet.left(line) == 1 or line == CROSS:
            return sheet.gain(line, number)
        share = (state.garden.water[line] - sheet.totals[line]) / sheet.left(line)
        return -abs(share - number) if line < CLOVER else (number - share) * (-1 if line == ORANGE else 1)

    lines = [line for line in state.garden.lines if sheet.is_open(line)]
    luck.shuffle(lines)
    return max(lines, key=looks_like)


_YARDSTICKS: dict[str, dict[str, Player]] = {"flower": {"beginner": _beginner}, "ouch": {"fewest": _fewest}}

GAMES = {
    command_name(game): Game(
        key,
        game.load_rules(),
        (_bots(game.bot()) if game.bot else {}) | {"random": _random} | _YARDSTICKS.get(key, {}),
    )
    for key, game in PLAYED.items()
}


@dataclass(frozen=True)
class Result:
    """`scores` and `shares` are in the order that the seats were asked for; `order` is as they sat."""

    order: list[str]
    log: bytes
    scores: list[int]
    shares: list[float]


def play(
    game: Game, options: bytes, seats: Sequence[str], seed: int, number: int, gloves: Sequence[int] = ()
) -> Result:
    """Match `number` of a series. The seats take turns to start, and the dice have their own generator."""
    first = number % len(seats)
    if gloves:
        options = ouch_rules.with_gloves(options[0], [*gloves[first:], *gloves[:first]])
    order = [*seats[first:], *seats[:first]]
    dice, whims = (random.Random(f"{purpose} {seed} {number}") for purpose in ("dice", "whims"))
    state = game.rules(len(seats), options)
    log = bytearray(new_log(bytes(LEVELS.get(name, HUMAN) for name in order), options))
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            outcomes = state.actions()
            (action,) = dice.choices(outcomes, [state.weight(outcome) for outcome in outcomes])
        else:
            action = game.players[order[state.actor]](state, whims)
        state.apply(action)
        log.append(action)
    scores, winners = state.scores(), state.winners()
    sat = [(seat - first) % len(seats) for seat in range(len(seats))]
    return Result(
        order, bytes(log), [scores[at] for at in sat], [(at in winners) / len(winners) for at in sat]
    )


def garden_named(name: str) -> bytes:
    """A house garden's letter, which comes before a file of that name; a garden file; or a garden's name."""
    return {"A": HOUSE_A, "B": HOUSE_B}.get(name.upper()) or find_garden(name).data


def standard_error(samples: Sequence[float]) -> float | None:
    """The standard error of the mean, or None for a single sample."""
    return statistics.stdev(samples) / math.sqrt(len(samples)) if len(samples) > 1 else None
