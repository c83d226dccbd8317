"""Positions for the bots' tests."""

from games.flower_shower import bot as flower_bot
from games.ouch import bot as ouch_bot
from lib.game import CHANCE, NOBODY
from lib.match import BEST
from random_play import choose

BOTS = {"flower": flower_bot, "ouch": ouch_bot}


def decide(key, state, level=BEST, below=None):
    *slices, action = BOTS[key].think(state, level, below)
    assert set(slices) <= {None}
    return action


def decisions(key, state, random, whim=0.3):
    """Yields `best`'s action at every decision of one game, which strays from them with odds `whim`."""
    while state.actor != NOBODY:
        action = None
        if state.actor != CHANCE:
            action = decide(key, state)
            yield action
        state.apply(choose(state, random) if action is None or random.random() < whim else action)
