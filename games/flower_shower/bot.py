"""Flower Shower's opponents. The weaker two pick at random among moves that are not far off the best."""

from __future__ import annotations

from games.flower_shower.features import POINT
from games.flower_shower.garden import CLOVER, LINES
from games.flower_shower.outlook import Outlook
from lib.match import BEST, EASY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from games.flower_shower.rules import FlowerShower

_EASY_MARGIN = 12 * POINT
_STEADY_MARGIN = 3 * POINT


def think(state: FlowerShower, level: int, below: Callable[[int], int]) -> Iterator[int | None]:
    """Yields None between slices of work, and then the action."""
    outlook = Outlook(state)
    yield from outlook.study()
    best, values = outlook.choice(), outlook.values
    if level == BEST or (level != EASY and best >= LINES):
        yield best
        return
    # What is left is a write without bonuses, which is all that `easy` ever does.
    lines = [line for line in state.garden.lines if line in values]
    if level == EASY:
        # Even a child notices a row that comes out exactly.
        sheet = state.sheets[state.seat]
        lines = [line for line in lines if line < CLOVER and sheet.gain(line, state.number()) > 0] or lines
    least = max(values[line] for line in lines) - (_EASY_MARGIN if level == EASY else _STEADY_MARGIN)
    lines = [line for line in lines if values[line] >= least]
    yield lines[below(len(lines))]
