"""A whole sheet on one screen, with its numbers, its plants and the cursor."""

from __future__ import annotations

from games.flower_shower.garden import CLOVER, CROSS, LINES, MAX_DROPLETS, ORANGE
from games.flower_shower.views import tiles
from games.flower_shower.views.plants import plant_of
from games.flower_shower.views.sheet_layout import SheetLayout
from lib.ui import colours
from lib.ui.kit import CENTRED, Text, dye, layer, load_art, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.flower_shower.garden import Garden
    from games.flower_shower.sheet import Sheet


class SheetView:
    """It paints only the lines that have changed."""

    def __init__(self, group: Group, garden: Garden, compact: bool = False) -> None:
        self.layout = SheetLayout(group, garden, compact)
        self._cursor = layer(group)
        sprite(self._cursor, load_art(tiles.CURSOR_ART), 0, 0, 0)
        self._number = Text(self._cursor, 1, 1, width=2, align=CENTRED)
        self._cursor.hidden = True
        # What is on show:
        self._sheet: Sheet | None = None
        self._filled, self._in_hand = bytearray(LINES), 0
        self._lost_rows = 0  # a bit for each
        self._lit: list[int] = []

    def show(self, sheet: Sheet) -> None:
        self.light([])
        is_new = sheet is not self._sheet or sheet.in_hand != self._in_hand  # a bonus can save a lost row
        crossed = self._filled[CROSS] != sheet.filled[CROSS]
        self._sheet, self._in_hand = sheet, sheet.in_hand
        for line in sheet.garden.lines:
            if is_new or self._filled[line] != sheet.filled[line] or (crossed and line >= ORANGE):
                self._filled[line] = sheet.filled[line]
                self._paint(sheet, line)
        for section, bonus in enumerate(sheet.garden.bonuses):
            first = 3 * section
            is_missed = self._lost_rows >> first & 7 or min(sheet.points[first : first + 3]) < 0
            colour = colours.SAND if is_missed or sheet.won >> bonus & 1 else colours.SLATE
            dye(self.layout.bonuses[section], colours.GREEN if sheet.in_hand >> bonus & 1 else colour)

    def _paint(self, sheet: Sheet, line: int) -> None:
        layout, filled, start = self.layout, sheet.filled[line], line * MAX_DROPLETS
        for at in range(sheet.garden.droplets[line]):
            layout.put(
                line, 1 + at, tiles.WRITTEN + sheet.numbers[start + at] if at < filled else tiles.DROPLET
            )
        if line == CROSS:
            return
        plant, points = plant_of(sheet, line), sheet.points[line]
        layout.put(line, 0, plant)
        if line in layout.cans:
            layout.cans[line].show(sheet, line)
        else:
            layout.points[line].show("" if sheet.left(line) else "%+d" % points if points else "0")
        if line < CLOVER:
            self._lost_rows = self._lost_rows & ~(1 << line) | (plant == tiles.DROOPING) << line

    def light(self, rows: list[int]) -> None:
        """Light these open rows and their next droplets, and no others."""
        for row in self._lit + rows:
            self.layout.put(row, 1 + self._filled[row], tiles.LIT_DROPLET if row in rows else tiles.DROPLET)
        self.layout.glow(rows)
        self._lit = rows

    def point(self, line: int, number: int) -> None:
        """Put the cursor, showing `number`, on the line's next empty droplet."""
        x, y = self.layout.spot(line, 1 + self._filled[line])
        self._cursor.x, self._cursor.y = x - 1, y - 1
        self._number.show(str(number))
        reveal(self._cursor, True)

    def hide_cursor(self) -> None:
        reveal(self._cursor, False)
