"""Where each part of a sheet stands in values.bin. The trainer compiles these very functions.

A line is described by the droplets it has left and the water it still needs, never by its place in a
garden, so one table serves every garden.
"""

from __future__ import annotations

from games.flower_shower.garden import CACTI, CLOVER, ORANGE
from games.flower_shower.sheet import line_points

UNITS = 24  # an entry is a 16-bit number for each hidden unit, and then one for its plain points
POINT = 256  # values count in 256ths of a point
NUMBERS = 14  # a seat can write 0 to 13

NOTHING = 0  # the entry of a line that no longer matters: all zeros
IN_HAND = 1  # + bonus
_SEATING = 4
TURNS_LEFT = 17  # + turns
WEIGHTS = 67  # + turns left: what each hidden unit is worth
_TRIPLES = 117
_TRIPLE = 30
_BLOCKS = _TRIPLES + 2 * _TRIPLE
_BLOCK = 137
_STARTS = (0, 1, 17, 45, 85)  # within a block, by droplets left
ENTRIES = _BLOCKS + 8 * _BLOCK


def reachable(left: int, need: int) -> bool:
    """Whether a row can still come out exactly, with the help of one nudge and one ignored die."""
    return 2 * left - 2 <= need <= 12 * left + 1 if left else need == 0


def seating(players: int, count: int) -> int:
    """`count` is the rerolls left in solo, and otherwise the passive turns before the next active one."""
    return _SEATING + count + (players * (players - 1) // 2 + 3 if players > 1 else 0)


def describe(line: int, left: int, need: int, variant: int) -> tuple[int, int]:
    """A line's entry, and the points that are settled and so left out of it.

    `variant` is, for a row, 1 + the bonus if its section may yet win it; for the clover and the cacti,
    whether their numbers are all equal; and for a stalk, whether the shared droplet is empty.
    """
    if not left:
        entry = _BLOCKS + variant * _BLOCK if line < CLOVER and variant else NOTHING
        if CLOVER <= line <= CACTI:
            return entry, line_points(line, 0, -need, variant == 1)
        return entry, line_points(line, need, 0, False)
    if CLOVER <= line <= CACTI:
        step = 0 if left == 3 else 1 - need if left == 2 else 15 - need // 2 if variant else 29
        return _TRIPLES + (line - CLOVER) * _TRIPLE + step, -need if line == CLOVER else need
    # Beyond what dice can bring, each further unit of water is just one more point.
    near = -1 if need < 0 else 12 * left + 2 if need > 12 * left + 2 else need
    if line < CLOVER:
        block, settled = variant, -abs(need - near)
    elif line == ORANGE:
        block, settled = 4 + variant, need - near
    else:
        block, settled = 6 + variant, near - need
    return _BLOCKS + block * _BLOCK + _STARTS[left] + near + 1, settled
