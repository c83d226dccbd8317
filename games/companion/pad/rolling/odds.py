"""How likely each sum of some dice is."""

from __future__ import annotations

from games.companion.pad.rolling.handful import KEEP_AT, KEEP_HIGHEST, sides_of
from games.companion.pad.rolling.tray import sums_to_a_bar

CERTAIN = 1 << 24  # whole numbers, because the board's floats are short


def chances(dice: bytes) -> list[int]:
    """For each bar of the tray's tally, as parts of CERTAIN."""
    sides, width = sides_of(dice), sums_to_a_bar(dice)
    keep = dice[KEEP_AT]
    return _of_one_kept(sides, width, keep == KEEP_HIGHEST) if keep else _of_sums(sides, width)


def _of_one_kept(sides: list[int], width: int, is_highest: bool) -> list[int]:
    below = []  # the chance that the kept die shows no more than each bar's edge
    for edge in range(0, (max(sides) if is_highest else min(sides)) + width, width):
        every = CERTAIN  # that all dice are within the edge, or for the lowest, beyond it
        for die in sides:
            every = every * (min(edge, die) if is_highest else max(0, die - edge)) // die
        below.append(every if is_highest else CERTAIN - every)
    return [below[bar + 1] - below[bar] for bar in range(len(below) - 1)]


def _of_sums(sides: list[int], width: int) -> list[int]:
    sums = sum(sides) - len(sides) + 1
    half = (sums + 1) // 2  # the upper half mirrors the lower
    ways, reach = [CERTAIN] + [0] * (half - 1), 1
    for die in sides:
        reach = min(reach + die - 1, half)
        # Each sum comes from any of the `die` sums at or below it. Going down, those are not yet changed.
        window = sum(ways[max(0, reach - die) : reach])
        for at in range(reach - 1, -1, -1):
            old = ways[at]
            ways[at] = (window + die // 2) // die
            window += (ways[at - die] if at >= die else 0) - old
    bars = []
    for first in range(0, sums, width):
        end = min(first + width, sums)
        bars.append(sum(ways[first:end]) + sum(ways[sums - end : sums - max(first, half)]))
    return bars
