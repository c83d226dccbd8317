"""Reads CircuitPython's console from RAM. The display's terminal keeps it as tiles, even while hidden.

With no symbols to go by, the terminal is found by the shape of its TileGrid.
"""

import re
import struct

from pocket_garden.chip.samd51.core import RAM

_COLUMNS, _ROWS = 26, 9
# width_in_tiles, height_in_tiles, tile_width and tile_height; top_left_x and top_left_y; padding; tiles
_TILE_GRID = re.compile(
    re.escape(struct.pack("<4H", _COLUMNS, _ROWS, 6, 12)) + rb"\0\0.\0(?:\0\0)?(...\x20)", re.S
)
_SHAPE_OFFSETS = (24, 22)  # within the TileGrid
_GLYPHS = bytes(range(32, 127)).ljust(256, b"?")


class Terminal:
    def __init__(self, ram: bytearray) -> None:
        """Make it once the display is set up. An image that has no terminal gives no lines."""
        self._ram = ram
        self._tiles, self._cursor_y = self._find()
        self._row = 0
        self._line = ""

    def _find(self) -> tuple[int, int]:
        if grid := _TILE_GRID.search(self._ram):
            for offset in _SHAPE_OFFSETS:
                # The Terminal has cursor_y, then pointers to this grid and to the status bar's.
                address = struct.pack("<I", RAM + grid.start() - offset)
                owner = re.search(
                    rb"[\0-\x19]\0([\0-\x08])\0" + re.escape(address) + rb"...\x20", self._ram, re.S
                )
                if owner:
                    return int.from_bytes(grid[1], "little") - RAM, owner.start(1)
        return 0, 0

    def has_news(self) -> bool:
        return self._ram[self._cursor_y] != self._row and self._cursor_y > 0

    def new_lines(self) -> list[str]:
        """Call more often than the terminal can fill its rows."""
        lines = []
        while self._row != self._ram[self._cursor_y] % _ROWS:
            start = self._tiles + self._row * _COLUMNS
            row = self._ram[start : start + _COLUMNS].translate(_GLYPHS).decode()
            self._row = (self._row + 1) % _ROWS
            # A blank last cell may be a space or the line's end. Only an indent after it tells which.
            if row.startswith(" ") and self._line.endswith(" "):
                lines += self.unfinished_line()
            self._line += row
            if row.endswith("  "):
                lines += self.unfinished_line()
        return lines

    def unfinished_line(self) -> list[str]:
        line, self._line = self._line.rstrip(), ""
        return [line] if line else []
