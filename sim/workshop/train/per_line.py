"""The yardstick for unseen gardens: a solo learner with one table for each line, trained on a single garden.

A sheet is worth the sum of its entries, each also indexed by the turns left: one for each line, each
section that is still perfect, each bonus in hand, and the rerolls.
"""

import numpy as np

from games.flower_shower.bot.features import ENTRIES, NUMBERS, describe
from games.flower_shower.garden import BLUE, CLOVER, CROSS, LINES, ORANGE, Garden
from workshop.train import turn
from workshop.train.jit import Floats, Ints, jit, new_stream
from workshop.train.sheet import (
    EMPTY,
    HAND,
    NEED,
    PRESENT,
    REROLLS,
    SCORE,
    SIZE,
    TURNS,
    VARIANT,
    left,
    new_sheet,
    variant_after,
    wins,
    write,
)

_SECTIONS, _HAND, _REROLLS = range(CROSS, CROSS + 3)  # the tables that follow the lines'
_RATE = 0.08
_OPTIMISM = 4.0


@jit
def _entry(sheet: Ints, line: int, written: int, number: int, variant: int) -> tuple[int, int]:
    remaining, need = left(sheet, line) - written, sheet[NEED + line] - number
    return describe(line, remaining, need, variant if line >= CLOVER else 0)


@jit
def _value(sheet: Ints, tables: Floats, turns: int, change: float) -> float:
    """The sheet's value by the tables for `turns`, after adding `change` to each of its entries."""
    total = 0.0
    for line in range(CROSS):
        if sheet[PRESENT] >> line & 1:
            entry, settled = _entry(sheet, line, 0, 0, sheet[VARIANT + line])
            if entry:
                tables[turns, line, entry] += change
            total += settled + tables[turns, line, entry]
    for at in range(3):
        if sheet[VARIANT + 3 * at]:
            tables[turns, _SECTIONS, at] += change
            total += tables[turns, _SECTIONS, at]
        if sheet[HAND] >> at & 1:
            tables[turns, _HAND, at] += change
            total += tables[turns, _HAND, at]
    tables[turns, _REROLLS, sheet[REROLLS]] += change
    return float(total + tables[turns, _REROLLS, sheet[REROLLS]])


@jit
def _gain(sheet: Ints, tables: Floats, turns: int, line: int, number: int) -> float:
    """How a write changes the value."""
    gain, after = 0.0, 0 if line == CROSS else variant_after(sheet, line, number)
    for changed in range(ORANGE if line == CROSS else line, min(line, BLUE) + 1):
        old, old_points = _entry(sheet, changed, 0, 0, sheet[VARIANT + changed])
        new, new_points = _entry(sheet, changed, 1, number, after)
        gain += new_points - old_points + tables[turns, changed, new] - tables[turns, changed, old]
    if line < CLOVER and after != sheet[VARIANT + line]:
        gain -= tables[turns, _SECTIONS, line // 3]
        if wins(sheet, line, number):
            gain += tables[turns, _HAND, sheet[VARIANT + line] - 1]
    return gain


@jit
def _play(
    start: Ints,
    tables: Floats,
    rate: float,
    stream: Ints,
    sheet: Ints,
    lines: Ints,
    worth: Floats,
    rolls: Floats,
) -> int:
    for at in range(SIZE):
        sheet[at] = start[at]
    for turns in range(start[TURNS] - 1, -1, -1):
        now = _value(sheet, tables, turns, 0.0)
        for number in range(NUMBERS):
            worth[turn.WRITE, number] = -1e9
            for line in range(LINES):
                if sheet[EMPTY + line]:
                    value = now + _gain(sheet, tables, turns, line, number)
                    if value > worth[turn.WRITE, number]:
                        worth[turn.WRITE, number], lines[number] = value, line
            for bonus in range(3):
                worth[bonus, number] = tables[turns, _HAND, bonus]
            kept, fewer = sheet[REROLLS], max(sheet[REROLLS] - 1, 0)
            worth[turn.SOLO, number] = tables[turns, _REROLLS, kept] - tables[turns, _REROLLS, fewer]
        error = turn.expect(worth, turn.usable(sheet), rolls) - _value(sheet, tables, turns + 1, 0.0)
        _value(sheet, tables, turns + 1, rate * error)
        number = turn.play(sheet, worth, rolls, stream)
        write(sheet, lines[number], number)
    return int(sheet[SCORE])


def train_and_score(garden: bytes, seed: int, games: int, trials: int) -> list[int]:
    """The scores of `trials` further games, once it has learned from `games`."""
    start = new_sheet(Garden(garden))
    tables = np.zeros((start[TURNS] + 1, _REROLLS + 1, ENTRIES), np.float32)
    # From zeros it would settle for the first plan that pays, and never try for three equal numbers.
    tables[1:, :CROSS, 1:] = _OPTIMISM
    tables[1:, CLOVER, 1:] = 36
    stream = new_stream(np.random.default_rng(seed))
    scratch = np.zeros(SIZE, np.int64), np.zeros(NUMBERS, np.int64), turn.new_worth(), turn.new_rolls()
    for game in range(games):
        _play(start, tables, _RATE * (1 - game / games), stream, *scratch)
    return [_play(start, tables, 0.0, stream, *scratch) for _ in range(trials)]
