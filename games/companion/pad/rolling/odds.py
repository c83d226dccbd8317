"""How likely each sum of some dice is."""

from __future__ import annotations

from games.companion.pad.rolling.tray import sums_to_a_bar

CERTAIN = 1 << 24  # whole numbers, because the board's floats are short


def chances(sides: list[int]) -> list[int]:
    """For each bar of the tray's tally, as parts of CERTAIN."""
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
    width, bars = sums_to_a_bar(sides), []
    for first in range(0, sums, width):
        end = min(first + width, sums)
        bars.append(sum(ways[first:end]) + sum(ways[sums - end : sums - max(first, half)]))
    return bars
