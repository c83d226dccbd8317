"""How a line's plant is doing."""

from __future__ import annotations

from games.flower_shower.garden import CACTI, CLOVER, MAX_DROPLETS, ORANGE
from games.flower_shower.views import tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet


def seedling(line: int) -> int:
    """The tile of a plant that waits for water."""
    if CLOVER <= line <= CACTI:
        return tiles.CLOVER_LEAF if line == CLOVER else tiles.CACTUS
    return tiles.BUD + (line // 3 if line < CLOVER else 2 + line - ORANGE)


def plant_of(sheet: Sheet, line: int) -> int:
    if sheet.left(line):
        return tiles.DROOPING if sheet.is_lost(line) else seedling(line)
    if CLOVER <= line <= CACTI:
        return seedling(line) + sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS])
    return seedling(line) + tiles.BLOOM - tiles.BUD if sheet.points[line] > 0 else tiles.WILTED
