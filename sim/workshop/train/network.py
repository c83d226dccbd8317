"""Flower Shower's network in floating point: what the bot does, and its gradient."""

import numpy as np

from games.flower_shower.bot.features import (
    IN_HAND,
    NOTHING,
    NUMBERS,
    TURNS_LEFT,
    UNITS,
    WEIGHTS,
    describe,
    seating,
)
from games.flower_shower.garden import BLUE, CLOVER, CROSS, LINES, ORANGE
from workshop.train import turn
from workshop.train.jit import Floats, Ints, jit
from workshop.train.sheet import (
    EMPTY,
    HAND,
    NEED,
    PLAYERS,
    PRESENT,
    REROLLS,
    TURNS,
    VARIANT,
    WAIT,
    left,
    variant_after,
    wins,
)

WIDTH = UNITS + 1
_LARGEST_ERROR = 2.0  # so that freak gardens do not drown out the rest
_ALL, _KEPT, _BROKEN, _TRIAL, _BEST = range(5)  # rows of sums; _BEST is + number


@jit
def _add(sums: Floats, to: int, source: int, table: Floats, entry: int, sign: int) -> None:
    factor = np.float32(sign)
    if to != source:
        for unit in range(WIDTH):
            sums[to, unit] = sums[source, unit]
    for unit in range(WIDTH):
        sums[to, unit] += factor * table[entry, unit]


@jit
def _value(sums: Floats, row: int, table: Floats, entry: int, turns: int) -> float:
    """The network's output for a row of sums plus one more entry."""
    if not turns:
        return 0.0
    total = sums[row, UNITS] + table[entry, UNITS]
    for unit in range(UNITS):
        total += max(sums[row, unit] + table[entry, unit], np.float32(0)) * table[WEIGHTS + turns, unit]
    return float(total)


@jit
def _seating(sheet: Ints, ahead: int) -> int:
    players = sheet[PLAYERS]
    return seating(players, sheet[REROLLS] if players == 1 else (sheet[WAIT] + players - ahead) % players)


@jit
def _line(sheet: Ints, line: int, variant: int) -> tuple[int, int]:
    if not sheet[PRESENT] >> line & 1:
        return NOTHING, 0
    return describe(line, left(sheet, line), sheet[NEED + line], variant)


@jit
def _gather(sheet: Ints, ahead: int, table: Floats, sums: Floats, entries: Ints) -> int:
    """List the sheet's entries, `ahead` turns from now, and sum them in _ALL. Returns the settled points."""
    settled = 0
    for line in range(CROSS):
        entries[line], points = _line(sheet, line, sheet[VARIANT + line])
        settled += points
    for bonus in range(3):
        entries[CROSS + bonus] = IN_HAND + bonus if sheet[HAND] >> bonus & 1 else NOTHING
    entries[CROSS + 3], entries[CROSS + 4] = _seating(sheet, ahead), TURNS_LEFT + sheet[TURNS] - ahead
    for unit in range(WIDTH):
        sums[_ALL, unit] = 0
    for at in range(CROSS + 5):
        if entries[at] != NOTHING:
            _add(sums, _ALL, _ALL, table, entries[at], 1)
    return settled


@jit
def weigh(sheet: Ints, table: Floats, sums: Floats, entries: Ints, writes: Floats, worth: Floats) -> None:
    """Fill `writes[line, number]` with the expected final scores, and `worth` as `turn` needs it."""
    settled = _gather(sheet, 1, table, sums, entries)
    turns, items = sheet[TURNS] - 1, turn.usable(sheet)
    costly = items if sheet[PLAYERS] == 1 else items & 7
    low, high = (0, NUMBERS) if items & 3 else (2, NUMBERS - 1)
    for number in range(NUMBERS):
        worth[turn.WRITE, number] = -1e9
    for line in range(LINES):
        if not sheet[EMPTY + line]:
            continue
        own = min(line, BLUE)
        variant = sheet[VARIANT + own]
        rest = settled - _line(sheet, own, variant)[1]
        _add(sums, _KEPT, _ALL, table, entries[own], -1)
        if line == CROSS:
            rest -= _line(sheet, ORANGE, 1)[1]
            _add(sums, _KEPT, _KEPT, table, entries[ORANGE], -1)
        elif line < CLOVER and variant:
            _add(sums, _BROKEN, _KEPT, table, NOTHING, 1)
            for row in range(line - line % 3, line - line % 3 + 3):
                if row != line:
                    _add(sums, _BROKEN, _BROKEN, table, entries[row], -1)
                    _add(sums, _BROKEN, _BROKEN, table, _line(sheet, row, 0)[0], 1)
        for number in range(low, high):
            after = 0 if line == CROSS else variant_after(sheet, line, number)
            entry, points = describe(own, left(sheet, own) - 1, sheet[NEED + own] - number, after)
            base = _BROKEN if line < CLOVER and after != variant else _KEPT
            if line == CROSS:
                other, more = describe(ORANGE, left(sheet, ORANGE) - 1, sheet[NEED + ORANGE] - number, 0)
                _add(sums, _TRIAL, base, table, other, 1)
                base, points = _TRIAL, points + more
            elif wins(sheet, line, number):
                entry = IN_HAND + variant - 1
            writes[line, number] = rest + points + _value(sums, base, table, entry, turns)
            if writes[line, number] > worth[turn.WRITE, number]:
                worth[turn.WRITE, number] = writes[line, number]
                if costly:
                    _add(sums, _BEST + number, base, table, entry, 1)
    for item in range(turn.WRITE):
        for number in range(low, high):
            worth[item, number] = 0
            if costly >> item & 1:
                held = entries[CROSS + item]
                _add(sums, _TRIAL, _BEST + number, table, held, -1)
                without = _value(sums, _TRIAL, table, held - 1 if item == turn.SOLO else NOTHING, turns)
                worth[item, number] = max(0.0, _value(sums, _TRIAL, table, held, turns) - without)


@jit
def learn(sheet: Ints, target: float, table: Floats, gradient: Floats, sums: Floats, entries: Ints) -> float:
    """Add the gradient that moves the sheet's value toward `target`. Returns how far that is."""
    turns = sheet[TURNS]
    error = target - _gather(sheet, 0, table, sums, entries) - _value(sums, _ALL, table, NOTHING, turns)
    pull = np.float32(max(-_LARGEST_ERROR, min(_LARGEST_ERROR, error)))
    for unit in range(UNITS):
        gradient[WEIGHTS + turns, unit] += pull * max(sums[_ALL, unit], np.float32(0))
        sums[_TRIAL, unit] = pull * table[WEIGHTS + turns, unit] if sums[_ALL, unit] > 0 else np.float32(0)
    sums[_TRIAL, UNITS] = pull
    for entry in entries:
        if entry != NOTHING:
            _add(gradient, entry, entry, sums, _TRIAL, 1)
    return error


def new_scratch() -> tuple[Floats, Ints, Floats, Floats]:
    """The sums, entries, writes and worth that `weigh` fills."""
    sums, writes = np.zeros((_BEST + NUMBERS, WIDTH), np.float32), np.zeros((LINES, NUMBERS), np.float32)
    return sums, np.zeros(CROSS + 5, np.int64), writes, turn.new_worth()
