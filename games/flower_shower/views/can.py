"""The can of a row or a stalk. It fills as its line is watered, and its number is what it still takes."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, ORANGE
from games.flower_shower.views import tiles
from lib.languages import _
from lib.ui.colours import WHITE
from lib.ui.kit import Text, place, put, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from games.flower_shower.sheet import Sheet

_WIDTH, _DEPTH = 12, 8  # of its inside
_LIMITS = {ORANGE: _("max"), BLUE: _("min")}

_WORDS = "%2d %s"  # what the line still needs, and what stands beside the can


def _look(line: int, need: int, points: int, is_lost: bool) -> int:
    if need < 0 and line != BLUE:
        return tiles.SPILT_CAN
    if is_lost or points < 0:
        return tiles.LOST_CAN
    return tiles.FULL_CAN if points > 0 or (line == BLUE and need <= 0) else tiles.CAN


class Can:
    """Beside it stand the line's points, or until then the kind of a stalk's limit."""

    def __init__(self, group: Group, grid: TileGrid) -> None:
        """It takes the last two tiles of this grid."""
        self._grid, x = grid, grid.x + (grid.width - 2) * grid.tile_width
        self._air = rect(group, WHITE, x + 4, grid.y + 1, _WIDTH, _DEPTH)
        self.words = Text(group, x + 5, grid.y + 1, width=6)

    def show(self, sheet: Sheet, line: int) -> None:
        water, total, points = sheet.garden.water[line], sheet.totals[line], sheet.points[line]
        look = _look(line, water - total, points, sheet.is_lost(line))
        beside = _LIMITS.get(line, "") if sheet.left(line) else "%+3d" % points
        put(self._grid, self._grid.width - 2, look)
        put(self._grid, self._grid.width - 1, look + 1)
        if look in (tiles.CAN, tiles.LOST_CAN):
            self._set_level(total, water)
            self.words.show(_WORDS % (water - total, beside))
        else:
            self._air.hidden = True
            self.words.show("   " + beside)

    def fill(self, total: int, water: int) -> None:
        self._set_level(total, water)
        self.words.show(_WORDS % (water - total, ""))

    def _set_level(self, total: int, water: int) -> None:
        """The first drop shows at once, and only the last reaches the brim."""
        air = _DEPTH if not total else (water - total) * (_DEPTH - 1) // water or total < water
        if self._air.hidden != (air == 0):
            self._air.hidden = air == 0
        place(self._air, self._air.x, self._air.y, _WIDTH, max(1, air))
