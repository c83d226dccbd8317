"""`best` against exact expectimax, where the game is small enough to solve."""

from random import Random
from statistics import fmean

import pytest

from bot_play import decide, decisions
from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.rules import FlowerShower
from games.ouch.rules import PASS, PICKING, Ouch
from lib.game import CHANCE, NOBODY


def solver(key_of, payoff, actions_of):
    """Exact values for every seat, when each seat plays for its own."""
    known = {}

    def after(state, action):
        state = state.copy()
        state.apply(action)
        if state.actor == NOBODY:
            return payoff(state)
        key = key_of(state)
        if key not in known:
            actions = actions_of(state)
            values = [after(state, action) for action in actions]
            if state.actor == CHANCE:
                weights = [state.weight(action) for action in actions]
                known[key] = [fmean(column, weights) for column in zip(*values, strict=True)]
            else:
                known[key] = max(values, key=lambda value: value[state.actor])
        return known[key]

    return after


def regrets(key, state, after, actions):
    """What `best` gives up in this position, and what a move at random would."""
    values = {action: after(state, action)[state.actor] for action in {*actions, decide(key, state)}}
    top = max(values.values())
    return top - values[decide(key, state)], top - fmean(values.values())


def solo_key(state):
    sheet = state.sheets[0]
    # Leaving out the faces that are about to be replaced makes the search many times smaller.
    unrolled = range(state.due, 2 if state.rolling_all else state.due + 1) if state.actor == CHANCE else ()
    dice = tuple(0 if die in unrolled else face for die, face in enumerate(state.dice))
    lines = [(sheet.filled[line], sheet.totals[line]) for line in state.garden.lines if sheet.left(line)]
    alike = [sheet.is_even(line, sheet.numbers[line * 4]) for line in (CLOVER, CACTI)]
    spoilt = [min(sheet.points[row : row + 3]) < 0 for row in (0, 3, 6)]
    turn = state.rolling_all, state.may_reroll, state.rerolls
    return dice, turn, sheet.score, sheet.in_hand, bytes(sheet.filled), *lines, *alike, *spoilt


@pytest.mark.parametrize(
    ("turns", "games", "mean", "worst"), [(1, 12, 0, 0), (2, 24, 0.05, 1), (3, 4, 0.15, 1)]
)
def test_flower_showers_last_turns(turns, games, mean, worst):
    found = []
    for seed in range(games):
        state = FlowerShower(1, (HOUSE_A, HOUSE_B)[seed % 2])
        after = solver(solo_key, FlowerShower.scores, FlowerShower.actions)
        for _ in decisions("flower", state, Random(seed), whim=0.1):
            if state.garden.turns - state.turn == turns:
                found.append(regrets("flower", state, after, state.actions()))
    best, blind = zip(*found, strict=True)
    assert fmean(best) <= mean + 1e-9
    assert max(best) <= worst + 1e-9
    assert fmean(blind) > 0.3


def ouch_key(state):
    flipping = state.place if state.actor == CHANCE else 0
    hands = tuple(tuple(sorted(hand)) for hand in state.hands)
    turn = state.phase, state.seat, state.snake_owner, state.fennec, flipping
    return turn, hands, bytes(state.table), bytes(state.pile), bytes(state.unflipped)


def one_edge(state):
    """All edges are alike, and so are cards with the same face."""
    if state.phase != PICKING:
        return state.actions()
    return [4 * state.table.index(face) for face in set(state.table)] + [PASS] * (state.fennec >= 0)


def win_shares(state):
    return [(seat in state.winners()) / len(state.winners()) for seat in range(state.players)]


@pytest.mark.parametrize(("flips", "games", "mean"), [(1, 60, 0.0001), (2, 60, 0.04)])
def test_ouchs_last_flips(flips, games, mean):
    small_deck, found = bytes((1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1, 0, 0)), []
    for seed in range(games):
        state = Ouch(2, b"\0", small_deck)
        after = solver(ouch_key, win_shares, one_edge)
        for _ in decisions("ouch", state, Random(seed)):
            if sum(state.pile) == flips and state.phase == PICKING:
                found.append(regrets("ouch", state, after, one_edge(state)))
    best, blind = zip(*found, strict=True)
    assert fmean(best) <= mean
    assert fmean(blind) > 0.08
