"""Where a sheet's pieces stand: sections and stalks on the left, clover and cacti on the right.

Three sections fill the left, and then the stalks go below the cacti.
"""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, LINES, MAX_DROPLETS, MAX_SECTIONS, ORANGE
from games.flower_shower.views import tiles
from games.flower_shower.views.can import Can
from lib.ui import colours
from lib.ui.kit import FLUSH_RIGHT, NOTE_Y, WIDTH, Text, layer, load_art, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group, TileGrid

    from games.flower_shower.garden import Garden

TOP, SIDE = 12, 101  # where the sheet starts, and its right-hand part
STEP = 11  # from one droplet to the next
CORNER_BOTTOM = 47  # the right-hand part is left free above this
LAWN_TOP = CORNER_BOTTOM + 20  # and below this, on all but the fullest sheets
_PLANTS_X = 10
_ROW_TILES = 1 + MAX_DROPLETS + 2  # a plant, the droplets and a can
_PITCHES = (24, 15, 10)  # from row to row, if the left-hand part has one, two or three blocks


class SheetLayout:
    """A line's places are numbered: 0 is its plant, and its droplets follow.

    `compact` keeps the rows as close together as on the fullest sheet.
    """

    def __init__(self, group: Group, garden: Garden, compact: bool = False) -> None:
        self._art = load_art(tiles.GARDEN_ART)
        self.grids: list[Any] = [None] * LINES  # by line: the tiles of its places
        self.cans: dict[int, Can] = {}  # of the rows and the stalks
        self.points: dict[int, Text] = {}  # of the clover and the cacti
        self.bonuses: list[TileGrid] = []  # by section
        self.backdrop = rect(group, colours.GREEN, 0, 0, WIDTH, NOTE_Y)
        sections, has_stalks = len(garden.bonuses), garden.droplets[CROSS]
        blocks = min(MAX_SECTIONS, sections + has_stalks)
        self._pitch = pitch = _PITCHES[-1 if compact else blocks - 1]
        for section in range(sections):
            rect(group, colours.CREAM, 0, TOP + section * (3 * pitch + 2), SIDE - 1, 3 * pitch + 1)
        self._glows = layer(group)
        for section, bonus in enumerate(garden.bonuses):
            self._add_section(group, section, bonus, pitch)
        self._add_triple(group, CLOVER, colours.LIME, CORNER_BOTTOM)
        self._add_triple(group, CACTI, colours.SAND, CORNER_BOTTOM + 10)
        self.has_lawn = sections + has_stalks == blocks
        if not self.has_lawn:
            self._add_narrow_stalks(group)
            return
        if has_stalks:
            self._add_wide_stalks(group, TOP + sections * (3 * pitch + 2), 3 * pitch + 1)
        left = SIDE if blocks > 1 else 0
        sprite(group, self._art, tiles.FENCE, left, NOTE_Y - 10, (WIDTH - left) // STEP + 1)

    def _add_section(self, group: Group, section: int, bonus: int, pitch: int) -> None:
        top = TOP + section * (3 * pitch + 2) + pitch // 2 - 4
        self.bonuses.append(sprite(group, load_art(tiles.SIGN_ART), bonus, 0, top + pitch - 7))
        for line in range(section * 3, section * 3 + 3):
            y = top + line % 3 * pitch
            self.grids[line] = sprite(group, self._art, tiles.BLANK, _PLANTS_X, y, _ROW_TILES)
            self.cans[line] = Can(group, self.grids[line])

    def _add_triple(self, group: Group, line: int, colour: int, y: int) -> None:
        rect(group, colour, SIDE, y, WIDTH - SIDE, 10)
        self.grids[line] = sprite(group, self._art, tiles.BLANK, SIDE, y + 1, 4)
        self.points[line] = Text(group, WIDTH - 15, y + 1, width=3, align=FLUSH_RIGHT)

    def _add_wide_stalks(self, group: Group, top: int, height: int) -> None:
        """Each is a row, and their fourth droplet lies on the border between them."""
        middle, gap = top + height // 2, height // 4
        self._add_beds(group, 0, _PLANTS_X, top, height)
        for line, y in ((ORANGE, middle - gap - 4), (BLUE, middle + gap - 4)):
            self.grids[line] = sprite(group, self._art, tiles.BLANK, _PLANTS_X, y, _ROW_TILES)
            self.cans[line] = Can(group, self.grids[line])
        self._add_crossing(group, _PLANTS_X, middle)

    def _add_narrow_stalks(self, group: Group) -> None:
        """As the wide ones, but with the cans above and below."""
        middle = (LAWN_TOP + NOTE_Y) // 2
        self._add_beds(group, SIDE, SIDE + 1, LAWN_TOP, NOTE_Y - LAWN_TOP)
        for line, y, can_y in ((ORANGE, middle - 9, middle - 20), (BLUE, middle + 1, middle + 10)):
            self.grids[line] = sprite(group, self._art, tiles.BLANK, SIDE + 1, y, 4)
            self.cans[line] = Can(group, sprite(group, self._art, tiles.CAN, SIDE + 18, can_y, 2))
        self._add_crossing(group, SIDE + 1, middle)

    def _add_beds(self, group: Group, left: int, plants_x: int, top: int, height: int) -> None:
        """The stalks' colours begin after their plants, which would vanish on them."""
        right, x = WIDTH if left else SIDE - 1, plants_x + STEP
        rect(group, colours.CREAM, left, top, x - left, height)
        rect(group, colours.ORANGE, x, top, right - x, height // 2)
        rect(group, colours.AQUA, x, top + height // 2, right - x, height - height // 2)

    def _add_crossing(self, group: Group, plants_x: int, middle: int) -> None:
        self.grids[CROSS] = sprite(group, self._art, tiles.BLANK, plants_x + 3 * STEP, middle - 4, 2)

    def glow(self, rows: list[int]) -> None:
        """Lay a bright band behind these rows, and behind no others."""
        while len(self._glows):
            self._glows.pop()
        edge, width = (self._pitch - 10) // 3, SIDE - 1 - _PLANTS_X
        for row in rows:
            rect(self._glows, colours.LIME, _PLANTS_X, self.grids[row].y - edge, width, 10 + 2 * edge)

    def put(self, line: int, place: int, tile: int) -> None:
        put(self.grids[line], place, tile)

    def spot(self, line: int, place: int) -> tuple[int, int]:
        """The corner of a place."""
        return self.grids[line].x + STEP * place, self.grids[line].y
