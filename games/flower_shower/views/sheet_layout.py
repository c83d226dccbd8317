"""Where a sheet's pieces stand: the sections on the left; clover, cacti and stalks on the right."""

from __future__ import annotations

from games.flower_shower.garden import CACTI, CLOVER, CROSS, LINES, MAX_DROPLETS, ORANGE
from games.flower_shower.views import tiles
from lib.ui import colours
from lib.ui.kit import (
    CENTRED,
    FLUSH_RIGHT,
    NOTE_Y,
    WIDTH,
    Text,
    dye,
    layer,
    load_art,
    rect,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from games.flower_shower.garden import Garden
    from games.flower_shower.sheet import Sheet

TOP, SIDE = 12, 101  # where the sheet starts, and its right-hand part; the corner above that is left free
STEP = 11  # from one droplet to the next
CORNER_BOTTOM = 51
_STALKS_TOP = 74
_ART = "/games/flower_shower/art/"


class SheetLayout:
    """`compact` keeps the rows as close together as on the fullest sheet."""

    def __init__(self, group: Group, garden: Garden, compact: bool = False) -> None:
        self.art = art = load_art(tiles.GARDEN_ART)
        self._sheet: Sheet | None = None
        self._shown, self.in_hand = bytearray(LINES), 0
        self.lost_rows = 0  # a bit for each
        self.grids: list[Any] = [None] * LINES  # each line's plant, then its droplets
        self._points: list[Any] = [None] * LINES
        self.backdrop = rect(group, colours.GREEN, 0, 0, WIDTH, NOTE_Y)
        pitch = 10 if compact or len(garden.bonuses) == 3 else 15
        signs, self.bonuses = load_art(_ART + "signs"), []
        for section, bonus in enumerate(garden.bonuses):
            top = TOP + section * (3 * pitch + 2)
            rect(group, colours.CREAM, 0, top, SIDE - 1, 3 * pitch + 1)
            top += pitch // 2 - 4
            self.bonuses.append(sprite(group, signs, bonus, 0, top + pitch - 7))
            for line in range(section * 3, section * 3 + 3):
                y = top + line % 3 * pitch
                self.grids[line] = sprite(group, art, tiles.BLANK, 10, y, 3 + MAX_DROPLETS)
                self._points[line] = Text(group, 70, y, width=6)
        for line, colour, y in (
            (CLOVER, colours.LIME, CORNER_BOTTOM),
            (CACTI, colours.SAND, CORNER_BOTTOM + 11),
        ):
            rect(group, colour, SIDE, y, WIDTH - SIDE, 11)
            self.grids[line] = sprite(group, art, tiles.BLANK, SIDE, y + 1, 4)
            self._points[line] = Text(group, WIDTH - 15, y + 1, width=3, align=FLUSH_RIGHT)
        if garden.droplets[CROSS]:
            rect(group, colours.CREAM, SIDE, _STALKS_TOP, WIDTH - SIDE, NOTE_Y - _STALKS_TOP)
            paths = load_art(_ART + "stalks")
            for stalk, colour in ((1, colours.AQUA), (0, colours.ORANGE)):
                dye(sprite(group, paths, stalk, SIDE, _STALKS_TOP), colour)
            self.grids[ORANGE:] = [sprite(group, art, tiles.BLANK, SIDE + 2, _STALKS_TOP + 2, 5, 3)] * 3
            self._signs = [sprite(group, art, tiles.BLANK, SIDE + x, _STALKS_TOP + 11) for x in (0, 17)]
            self.limits = [
                Text(group, SIDE + x, _STALKS_TOP + 12, width=3, align=FLUSH_RIGHT) for x in (1, 18)
            ]
            self._points[ORANGE:CROSS] = self.limits
        if not garden.droplets[CROSS] or len(garden.bonuses) == 1:
            x = SIDE if len(garden.bonuses) > 1 else 0
            right = SIDE if garden.droplets[CROSS] else WIDTH + STEP - 1
            sprite(group, art, tiles.FENCE, x, NOTE_Y - 10, (right - x) // STEP)
        self._cursor = layer(group)
        sprite(self._cursor, load_art(_ART + "cursor"), 0, 0, 0)
        self._number = Text(self._cursor, 3, 2, width=2, align=CENTRED)
        self._cursor.hidden = True
