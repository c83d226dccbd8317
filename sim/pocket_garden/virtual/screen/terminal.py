"""The console as the board shows it on its screen, until a program shows a group of its own."""

from pocket_garden.virtual.profiles import HEIGHT, WIDTH
from pocket_garden.virtual.screen.blinka import displayio
from pocket_garden.virtual.screen.font import CELL_HEIGHT, CELL_WIDTH, FIRST, FONT, LAST

COLUMNS, ROWS = WIDTH // CELL_WIDTH, HEIGHT // CELL_HEIGHT


class Terminal:
    def __init__(self) -> None:
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        self._grid = displayio.TileGrid(
            FONT.bitmap,
            pixel_shader=palette,
            width=COLUMNS,
            height=ROWS,
            tile_width=CELL_WIDTH,
            tile_height=CELL_HEIGHT,
        )
        self.group = displayio.Group(x=2, y=4)
        self.group.append(self._grid)
        self._rows = [""]

    def write(self, text: str) -> None:
        rows = self._rows
        for character in text:
            if character == "\n":
                rows.append("")
            elif FIRST <= ord(character) <= LAST:
                if len(rows[-1]) == COLUMNS:
                    rows.append("")
                rows[-1] += character
        del rows[:-ROWS]
        cells = "".join(row.ljust(COLUMNS) for row in rows).ljust(COLUMNS * ROWS)
        self._grid._tiles[:] = bytes(ord(cell) - FIRST for cell in cells)
        self._grid._full_change = self._grid._needs_refresh = True
