"""One turn's dice, rerolls and bonuses, given what each number is worth. Both learners play through this.

`worth[WRITE, number]` is the value of the best write of that number, and `worth[item, number]` is what
it then costs to be without a bonus, or without one SOLO reroll.
"""

import numpy as np

from games.flower_shower.bot.features import NUMBERS
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from workshop.train.jit import Floats, Ints, below, jit
from workshop.train.sheet import HAND, PLAYERS, REROLLS, WAIT

SOLO, WRITE = 3, 4


def new_worth() -> Floats:
    return np.zeros((WRITE + 1, NUMBERS), np.float32)


def new_rolls() -> Floats:
    """Values by [active reroll used, bonus reroll used, dark, light]; face 0 holds the mean over faces."""
    return np.zeros((2, 2, 7, 7), np.float32)


@jit
def usable(sheet: Ints) -> int:
    """A bit for each bonus that may be spent this turn, and bit SOLO if the active reroll is allowed."""
    if sheet[PLAYERS] == 1:
        return int(sheet[HAND] | (1 << SOLO if sheet[REROLLS] else 0))
    return int(sheet[HAND]) if sheet[WAIT] else 1 << SOLO


@jit
def _best_write(worth: Floats, items: int, spent: int, dark: int, light: int) -> tuple[float, int, int]:
    """The best value with these dice, its number, and every item that has then been spent."""
    best, choice, used = -1e9, 0, 0
    for ignore in range(3 if items >> IGNORE & 1 else 1):
        for nudge in range(3 if items >> NUDGE & 1 else 1):
            number = (dark + light, dark, light)[ignore] + (0, 1, -1)[nudge]
            gone = spent | (1 << IGNORE if ignore else 0) | (1 << NUDGE if nudge else 0)
            value = worth[WRITE, number]
            for item in range(WRITE):
                if gone >> item & 1:
                    value -= worth[item, number]
            if value > best:
                best, choice, used = value, number, gone
    return best, choice, used


@jit
def expect(worth: Floats, items: int, rolls: Floats) -> float:
    """The value of the turn before its roll. Fills `rolls` for `play`."""
    for again in range(1 + (items >> SOLO & 1)):
        for bonus in range(items >> REROLL & 1, -1, -1):
            for face in range(7):
                rolls[again, bonus, 0, face] = rolls[again, bonus, face, 0] = 0
            for dark in range(1, 7):
                for light in range(1, 7):
                    if light < dark:
                        value = rolls[again, bonus, light, dark]
                    else:
                        value = _best_write(worth, items, again << SOLO | bonus << REROLL, dark, light)[0]
                    rolls[again, bonus, dark, light] = value
                    if items >> REROLL & 1 and not bonus:
                        value = max(value, rolls[again, 1, dark, 0])
                    rolls[again, bonus, dark, 0] += value / 6
                    rolls[again, bonus, 0, light] += value / 6
    total = 0.0
    for dark in range(1, 7):
        for light in range(1, 7):
            value = _standing(items, rolls, 0, dark, light)
            total += max(value, rolls[1, 0, dark, 0], rolls[1, 0, 0, light]) if items >> SOLO else value
    return total / 36


@jit
def _standing(items: int, rolls: Floats, again: int, dark: int, light: int) -> float:
    """The value of these dice once the active reroll is past."""
    value = rolls[again, 0, dark, light]
    return float(max(value, rolls[again, 1, dark, 0]) if items >> REROLL & 1 else value)


@jit
def play(sheet: Ints, worth: Floats, rolls: Floats, stream: Ints) -> int:
    """Roll, reroll and spend as well as possible. Returns the number to write."""
    items = usable(sheet)
    dark, light, again, bonus = 1 + below(stream, 6), 1 + below(stream, 6), 0, 0
    new_light, new_dark = rolls[1, 0, dark, 0], rolls[1, 0, 0, light]
    if items >> SOLO and max(new_light, new_dark) > _standing(items, rolls, 0, dark, light):
        again, face = 1, 1 + below(stream, 6)
        dark, light = (dark, face) if new_light >= new_dark else (face, light)
        if sheet[PLAYERS] == 1:
            sheet[REROLLS] -= 1
    if items >> REROLL & 1 and rolls[again, 1, dark, 0] > rolls[again, 0, dark, light]:
        bonus, light = 1, 1 + below(stream, 6)
    _, number, used = _best_write(worth, items, again << SOLO | bonus << REROLL, dark, light)
    sheet[HAND] &= ~used
    return number
