"""A whole sheet on one screen, with its numbers, its plants and the cursor."""

from __future__ import annotations

from games.flower_shower.garden import CLOVER, CROSS, MAX_DROPLETS, ORANGE
from games.flower_shower.views import tiles
from games.flower_shower.views.plants import plant_of
from games.flower_shower.views.sheet_layout import CORNER_BOTTOM as CORNER_BOTTOM
from games.flower_shower.views.sheet_layout import SIDE as SIDE
from games.flower_shower.views.sheet_layout import STEP as STEP
from games.flower_shower.views.sheet_layout import TOP as TOP
from games.flower_shower.views.sheet_layout import SheetLayout
from lib.ui import colours
from lib.ui.kit import (
    dye,
    put,
    reveal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet

# The stalks share a grid of 5 by 3. For orange, blue and their crossing: the cells of plant and droplets.
_STALK_CELLS = b"\0\1\2\x0e\x0a\x0b\x0c\4\x08\x08"
_STALK_COLUMNS = 5


def _cell(line: int, at: int) -> int:
    return at if line < ORANGE else _STALK_CELLS[4 * (line - ORANGE) + at]


class SheetView(SheetLayout):
    def show(self, sheet: Sheet) -> None:
        garden, same = sheet.garden, sheet is self._sheet and sheet.in_hand == self.in_hand
        shared = same and self._shown[CROSS] != sheet.filled[CROSS]
        self._sheet, self.in_hand = sheet, sheet.in_hand
        for line in garden.lines:
            if not same or self._shown[line] != sheet.filled[line] or (shared and line >= ORANGE):
                self._shown[line] = sheet.filled[line]
                self._paint(sheet, line)
        for section, bonus in enumerate(garden.bonuses):
            gone = sheet.won >> bonus & 1 or self.lost_rows >> 3 * section & 7
            gone = gone or min(sheet.points[section * 3 : section * 3 + 3]) < 0
            is_held = sheet.in_hand >> bonus & 1
            dye(self.bonuses[section], colours.GREEN if is_held else colours.SAND if gone else colours.SLATE)

    def _paint(self, sheet: Sheet, line: int) -> None:
        grid, filled, start = self.grids[line], sheet.filled[line], line * MAX_DROPLETS
        for at in range(sheet.garden.droplets[line]):
            tile = tiles.WRITTEN + sheet.numbers[start + at] if at < filled else tiles.DROPLET
            put(grid, _cell(line, 1 + at), tile)
        if line == CROSS:
            return
        plant, full, points = plant_of(sheet, line), not sheet.left(line), sheet.points[line]
        put(grid, _cell(line, 0), plant)
        text = "" if not full else "%+d" % points if points else "0"
        if line < CLOVER:
            is_lost = plant == tiles.DROOPING
            self.lost_rows = self.lost_rows & ~(1 << line) | is_lost << line
            can = tiles.LOST_CAN if is_lost else tiles.CAN
            put(grid, 1 + MAX_DROPLETS, can)
            put(grid, 2 + MAX_DROPLETS, can + 1)
            text = "%2d %3s" % (sheet.garden.water[line], text)
        elif line >= ORANGE:
            put(self._signs[line - ORANGE], 0, tiles.BLANK if full else tiles.AT_MOST + line - ORANGE)
            text = text or str(sheet.garden.water[line])
        self._points[line].show(text)

    def spot(self, line: int, at: int) -> tuple[int, int]:
        """The corner of a line's plant, or of its droplet number `at`."""
        column = at if line < ORANGE else _cell(line, at) % _STALK_COLUMNS
        return self.grids[line].x + STEP * column, self.level(line, at)

    def level(self, line: int, at: int = 0) -> int:
        """How far down that is."""
        top: int = self.grids[line].y
        return top + (0 if line < ORANGE else _cell(line, at) // _STALK_COLUMNS * 10)

    def point(self, line: int, number: int) -> None:
        """Put the cursor, showing `number`, on the line's next empty droplet."""
        x, y = self.spot(line, 1 + self._shown[line])
        self._cursor.x, self._cursor.y = x - 3, y - 2
        self._number.show(str(number))
        reveal(self._cursor, True)

    def hide_cursor(self) -> None:
        reveal(self._cursor, False)
