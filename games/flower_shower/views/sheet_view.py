"""A whole sheet on one screen: the sections on the left; clover, cacti and stalks on the right."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, LINES, MAX_DROPLETS, ORANGE
from games.flower_shower.views import tiles
from lib.ui import colours
from lib.ui.kit import CENTRED, FLUSH_RIGHT, NOTE_Y, WIDTH, Text, layer, load_art, put, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from games.flower_shower.garden import Garden
    from games.flower_shower.sheet import Sheet

TOP, SIDE = 12, 101  # where the sheet starts, and its right-hand part; the corner above that is left free
STEP = 11  # from one droplet to the next


class SheetView:
    def __init__(self, group: Group, garden: Garden) -> None:
        self.art = art = load_art(tiles.GARDEN_ART)
        self._sheet: Sheet | None = None
        self._shown = bytearray(LINES)
        self.grids: list[Any] = [None] * LINES  # each line's plant, then its droplets
        self._points: list[Any] = [None] * LINES
        rect(group, colours.GREEN, 0, 0, WIDTH, NOTE_Y)
        pitch = 10 if len(garden.bonuses) == 3 else 15
        self.bonuses = []
        for section in range(len(garden.bonuses)):
            top = TOP + section * (3 * pitch + 2)
            rect(group, colours.CREAM, 0, top, SIDE - 1, 3 * pitch + 1)
            top += pitch // 2 - 4
            self.bonuses.append(sprite(group, art, tiles.BLANK, 0, top + pitch))
            for line in range(section * 3, section * 3 + 3):
                y = top + line % 3 * pitch
                self.grids[line] = grid = sprite(group, art, tiles.BLANK, 10, y, 3 + MAX_DROPLETS)
                grid[1 + MAX_DROPLETS], grid[2 + MAX_DROPLETS] = tiles.CAN, tiles.CAN + 1
                self._points[line] = Text(group, 70, y, width=6)
        self._side_line(group, CLOVER, colours.LIME, 44, 13, 46)
        self._side_line(group, CACTI, colours.SAND, 58, 13, 60)
        if garden.droplets[CROSS]:
            self._side_line(group, ORANGE, colours.ORANGE, 72, 23, 74)
            self._side_line(group, BLUE, colours.AQUA, 95, 12, 97)
            rect(group, colours.AQUA, SIDE + 28, 84, 31, 11)
            self.grids[CROSS] = sprite(group, art, tiles.BLANK, SIDE + 12, 85, 2)
            sprite(group, art, tiles.AT_MOST, SIDE, 85)
            sprite(group, art, tiles.AT_LEAST, SIDE + 36, 85)
            self.limits = [Text(group, SIDE + x, 85, width=2) for x in (10, 46)]
        else:
            self._flower_bed(group, SIDE, 72, WIDTH - SIDE)
        if len(garden.bonuses) == 1:
            self._flower_bed(group, 0, 59, SIDE - 1)
        self._cursor = layer(group)
        sprite(self._cursor, load_art("/games/flower_shower/art/cursor"), 0, 0, 0)
        self._number = Text(self._cursor, 3, 2, width=2, align=CENTRED)
        self._cursor.hidden = True

    def _side_line(self, group: Group, line: int, colour: int, top: int, height: int, y: int) -> None:
        rect(group, colour, SIDE, top, WIDTH - SIDE, height)
        self.grids[line] = sprite(group, self.art, tiles.BLANK, SIDE, y, 4)
        self._points[line] = Text(group, WIDTH - 15, y, width=3, align=FLUSH_RIGHT)

    def _flower_bed(self, group: Group, x: int, y: int, width: int) -> None:
        """Fill a corner that this garden does not need."""
        rect(group, colours.AQUA, x, y, width, NOTE_Y - y)
        count = width // 22
        bed = sprite(layer(group, x + width % 22 // 2, NOTE_Y - 18, 2), self.art, tiles.BLOOM, 0, 0, count)
        for at in range(count):
            bed[at] = tiles.BLOOM + at

    def show(self, sheet: Sheet) -> None:
        garden, same = sheet.garden, sheet is self._sheet
        shared = same and self._shown[CROSS] != sheet.filled[CROSS]
        self._sheet = sheet
        for line in garden.lines:
            if not same or self._shown[line] != sheet.filled[line] or (shared and line >= ORANGE):
                self._shown[line] = sheet.filled[line]
                self._paint(sheet, line)
        for section, bonus in enumerate(garden.bonuses):
            spoilt = min(sheet.points[section * 3 : section * 3 + 3]) < 0
            state = tiles.GONE if spoilt or sheet.won >> bonus & 1 else tiles.LOCKED
            put(self.bonuses[section], 0, (tiles.READY if sheet.in_hand >> bonus & 1 else state) + bonus)

    def _paint(self, sheet: Sheet, line: int) -> None:
        grid, filled, start = self.grids[line], sheet.filled[line], line * MAX_DROPLETS
        for at in range(sheet.garden.droplets[line]):
            put(grid, 1 + at, tiles.WRITTEN + sheet.numbers[start + at] if at < filled else tiles.DROPLET)
        if line == CROSS:
            for stalk, limit in enumerate(self.limits, ORANGE):
                limit.show(str(sheet.garden.water[stalk]))
            return
        full, points = not sheet.left(line), sheet.points[line]
        if line in (CLOVER, CACTI):
            plant = tiles.CLOVER_LEAF if line == CLOVER else tiles.CACTUS
            plant += full and sheet.is_even(line, sheet.numbers[start])
        else:
            kind = line // 3 if line < CLOVER else 3 * (line - ORANGE)
            plant = tiles.BUD + kind if not full else tiles.BLOOM + kind if points > 0 else tiles.WILTED
        put(grid, 0, plant)
        text = "" if not full else "%+d" % points if points else "0"
        self._points[line].show("%2d %3s" % (sheet.garden.water[line], text) if line < CLOVER else text)

    def point(self, line: int, number: int) -> None:
        """Put the cursor, showing `number`, on the line's next empty droplet."""
        grid, cursor = self.grids[line], self._cursor
        cursor.x, cursor.y = grid.x + STEP * (1 + self._shown[line]) - 3, grid.y - 2
        self._number.show(str(number))
        reveal(cursor, True)

    def hide_cursor(self) -> None:
        reveal(self._cursor, False)
