"""Flower Shower's opponents. The weaker two pick at random among moves that are not far off the best."""

from __future__ import annotations

from games.flower_shower.bot.features import POINT
from games.flower_shower.bot.outlook import Outlook
from games.flower_shower.garden import CACTI, CLOVER, LINES
from lib.match import BEST, EASY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.sheet import Sheet

_EASY_MARGIN = 7 * POINT
_STEADY_MARGIN = 6 * POINT


def think(state: FlowerShower, level: int, below: Callable[[int], int]) -> Iterator[int | None]:
    """Yields None between slices of work, and then the action."""
    outlook = Outlook(state)
    yield from outlook.study()
    if level == BEST or (level != EASY and outlook.best >= LINES):
        yield outlook.best
        return
    # What is left is a write without bonuses, which is all that `easy` ever does.
    sheet = state.sheets[state.seat]
    lines = sheet.open_lines()
    # Even a child would notice a row that comes out exactly, or the third of three equal numbers.
    number = state.number()
    obvious = [line for line in lines if _is_obvious(sheet, line, number)]
    least = outlook.value(outlook.best if level != EASY else max(obvious or lines, key=outlook.value))
    least -= _EASY_MARGIN if level == EASY else _STEADY_MARGIN
    lines = [line for line in lines if outlook.value(line) >= least]
    lines = [line for line in lines if line in obvious] or lines
    yield lines[below(len(lines))]


def _is_obvious(sheet: Sheet, line: int, number: int) -> bool:
    if line < CLOVER:
        return sheet.gain(line, number) > 0
    return line <= CACTI and sheet.left(line) == 1 and sheet.is_even(line, number)
