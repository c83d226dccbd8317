"""Where a sheet's pieces stand: the sections on the left; clover, cacti and stalks on the right."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, LINES, MAX_DROPLETS, MAX_SECTIONS, ORANGE
from games.flower_shower.views import tiles
from lib.ui import colours
from lib.ui.kit import FLUSH_RIGHT, NOTE_Y, WIDTH, Text, dye, load_art, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group, TileGrid

    from games.flower_shower.garden import Garden

TOP, SIDE = 12, 101  # where the sheet starts, and its right-hand part; the corner above that is left free
STEP = 11  # from one droplet to the next
CORNER_BOTTOM = 51
_STALKS_TOP = 74
# The stalks share a grid of 5 by 3. For orange, blue and their crossing: the cells of plant and droplets.
_STALK_CELLS = ((0, 1, 2, 14), (10, 11, 12, 4), (8, 8))
_STALK_COLUMNS = 5


class SheetLayout:
    """A line's places are numbered: 0 is its plant, its droplets follow, and in a row then its can.

    `compact` keeps the rows as close together as on the fullest sheet.
    """

    def __init__(self, group: Group, garden: Garden, compact: bool = False) -> None:
        self._art = load_art(tiles.GARDEN_ART)
        self.grids: list[Any] = [None] * LINES  # by line: the tiles of its places
        self.figures: list[Any] = [None] * LINES  # by line: the text of its water and its points
        self.bonuses: list[TileGrid] = []  # by section
        self.backdrop = rect(group, colours.GREEN, 0, 0, WIDTH, NOTE_Y)
        sections, has_stalks = len(garden.bonuses), garden.droplets[CROSS]
        for section, bonus in enumerate(garden.bonuses):
            self._add_section(group, section, bonus, 10 if compact or sections == MAX_SECTIONS else 15)
        self._add_triple(group, CLOVER, colours.LIME, CORNER_BOTTOM)
        self._add_triple(group, CACTI, colours.SAND, CORNER_BOTTOM + 11)
        if has_stalks:
            self._add_stalks(group)
        if sections == 1 or not has_stalks:  # a fence runs where the sheet is bare
            left, right = SIDE if sections > 1 else 0, SIDE if has_stalks else WIDTH + STEP - 1
            sprite(group, self._art, tiles.FENCE, left, NOTE_Y - 10, (right - left) // STEP)

    def _add_section(self, group: Group, section: int, bonus: int, pitch: int) -> None:
        top = TOP + section * (3 * pitch + 2)
        rect(group, colours.CREAM, 0, top, SIDE - 1, 3 * pitch + 1)
        top += pitch // 2 - 4
        self.bonuses.append(sprite(group, load_art(tiles.SIGN_ART), bonus, 0, top + pitch - 7))
        for line in range(section * 3, section * 3 + 3):
            y = top + line % 3 * pitch
            self.grids[line] = sprite(group, self._art, tiles.BLANK, 10, y, 3 + MAX_DROPLETS)
            self.figures[line] = Text(group, 70, y, width=6)

    def _add_triple(self, group: Group, line: int, colour: int, y: int) -> None:
        rect(group, colour, SIDE, y, WIDTH - SIDE, 11)
        self.grids[line] = sprite(group, self._art, tiles.BLANK, SIDE, y + 1, 4)
        self.figures[line] = Text(group, WIDTH - 15, y + 1, width=3, align=FLUSH_RIGHT)

    def _add_stalks(self, group: Group) -> None:
        art, top = self._art, _STALKS_TOP
        rect(group, colours.CREAM, SIDE, top, WIDTH - SIDE, NOTE_Y - top)
        for stalk, colour in ((1, colours.AQUA), (0, colours.ORANGE)):
            dye(sprite(group, load_art(tiles.STALK_ART), stalk, SIDE, top), colour)
        shared = sprite(group, art, tiles.BLANK, SIDE + 2, top + 2, _STALK_COLUMNS, 3)
        self.grids[ORANGE] = self.grids[BLUE] = self.grids[CROSS] = shared
        self.limit_signs = [sprite(group, art, tiles.BLANK, SIDE + x, top + 11) for x in (0, 17)]
        for line, x in ((ORANGE, 1), (BLUE, 18)):
            self.figures[line] = Text(group, SIDE + x, top + 12, width=3, align=FLUSH_RIGHT)

    def put(self, line: int, place: int, tile: int) -> None:
        put(self.grids[line], place if line < ORANGE else _STALK_CELLS[line - ORANGE][place], tile)

    def spot(self, line: int, place: int) -> tuple[int, int]:
        """The corner of a place."""
        row, column = (
            (0, place) if line < ORANGE else divmod(_STALK_CELLS[line - ORANGE][place], _STALK_COLUMNS)
        )
        return self.grids[line].x + STEP * column, self.grids[line].y + 10 * row
