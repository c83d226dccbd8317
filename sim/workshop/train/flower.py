"""Learns Flower Shower's network by temporal differences, over many gardens at once."""

import numpy as np
from tqdm import trange

from games.flower_shower.bot.features import ENTRIES, IN_HAND, NOTHING, POINT, UNITS, WEIGHTS, describe
from games.flower_shower.garden import CLOVER, LINES
from workshop.train import turn
from workshop.train.adam import Adam
from workshop.train.gardens import training_sheets
from workshop.train.jit import Floats, Ints, below, jit, new_stream
from workshop.train.network import WIDTH, learn, new_scratch, weigh
from workshop.train.sheet import EMPTY, SIZE, TURNS, write

_MAX_TURNS = 49
_MAX_GARDENS = 100_000
_BATCH = 8
_RATE = 0.015
_DECAY = 0.03  # without it, hidden units drift until they never fire
_TRACE = 0.6  # TD's lambda
_NOISE = 2.0  # points, for exploring; one write in twenty gets ten times as much


@jit
def _play(
    starts: Ints, table: Floats, gradient: Floats, stream: Ints, sheets: Ints, targets: Floats,
    rolls: Floats, sums: Floats, entries: Ints, writes: Floats, worth: Floats,
) -> None:  # fmt: skip
    for start in starts:
        turns = start[TURNS]
        for step in range(turns):
            for at in range(SIZE):
                sheets[step, at] = start[at]
            weigh(start, table, sums, entries, writes, worth)
            # The mean over all rolls, rather than the one that came, takes the dice out of the error.
            targets[step] = turn.expect(worth, turn.usable(start), rolls)
            number = turn.play(start, worth, rolls, stream)
            noise = _NOISE if below(stream, 20) else 10 * _NOISE
            best, choice = -1e9, 0
            for line in range(LINES):
                if start[EMPTY + line]:
                    value = writes[line, number] + noise * below(stream, 1000) / 1000
                    if value > best:
                        best, choice = value, line
            write(start, choice, number)
        error = 0.0
        for step in range(turns - 1, -1, -1):
            error = learn(sheets[step], targets[step] + _TRACE * error, table, gradient, sums, entries)


def _optimistic_table(random: np.random.Generator) -> Floats:
    """Every unfinished line starts out as a success, so that each plan gets tried."""
    table = random.normal(0, 0.15, (ENTRIES, WIDTH)).astype(np.float32)
    first_line = WEIGHTS + _MAX_TURNS + 1
    table[NOTHING] = table[IN_HAND + 3 : first_line] = 0
    table[WEIGHTS:first_line, :UNITS] = np.resize((-0.5, 0.5), UNITS)
    table[IN_HAND : IN_HAND + 3, UNITS] = table[first_line:, UNITS] = 4
    table[first_line : describe(CLOVER + 1, 3, 0, 1)[0], UNITS] = 20
    return table


def train(seed: int, games: int) -> bytes:
    """The contents of values.bin."""
    random = np.random.default_rng(seed)
    starts = training_sheets(random, min(games, _MAX_GARDENS))
    decay = np.zeros((ENTRIES, WIDTH), np.float32)
    decay[:, :UNITS] = _DECAY
    decay[WEIGHTS : WEIGHTS + _MAX_TURNS + 1] = 0
    adam, stream = Adam(_optimistic_table(random), _RATE, decay), new_stream(random)
    sheets, targets = np.zeros((_MAX_TURNS, SIZE), np.int64), np.zeros(_MAX_TURNS, np.float32)
    scratch = (sheets, targets, turn.new_rolls(), *new_scratch())
    batches = -(-games // _BATCH)
    for batch in trange(batches, disable=None):
        _play(random.choice(starts, _BATCH), adam.table, adam.gradient, stream, *scratch)
        adam.step((batch + 0.5) / batches)
    if np.abs(adam.table).max() * POINT >= 2**15:
        raise OverflowError("the table does not fit 16 bits")
    return np.rint(adam.table * POINT).astype("<i2").tobytes()
