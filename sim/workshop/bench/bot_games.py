"""Runs on MicroPython as code.py: bots play whole games, and each decision is a pass that ends in a sync."""

import os
import random
import time

from games.flower_shower.bot import think as flower_bot
from games.flower_shower.garden import HOUSE_A, HOUSE_B
from games.flower_shower.rules import FlowerShower
from games.ouch.bot import think as ouch_bot
from games.ouch.rules import Ouch
from lib.game import CHANCE, NOBODY
from lib.match import BEST, EASY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def play(state: "Any", think: "Any", level: int) -> None:
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            action = random.choice([each for each in state.actions() for _ in range(state.weight(each))])
        else:
            time.sleep(0.01)
            action = list(think(state, level, random.randrange))[-1]
            os.sync()
            time.sleep(0.01)
        state.apply(action)


def play_all(largest_garden: bytes) -> None:
    random.seed(1)
    for level in (EASY, EASY + 1, BEST, BEST, BEST):
        for garden in (HOUSE_A, HOUSE_B, largest_garden):
            for players in (1, 4):
                play(FlowerShower(players, garden), flower_bot, level)
        for players in (2, 5):
            play(Ouch(players, b"\0"), ouch_bot, level)
