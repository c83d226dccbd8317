"""`terminalio.FONT` as the board has it: one sheet of 6x12 tiles, for printable ASCII only."""

from typing import Any

from pocket_garden.virtual.screen.blinka import displayio, fontio

CELL_WIDTH, CELL_HEIGHT = 6, 12
FIRST, LAST = 32, 126


class BuiltinFont:
    def __init__(self) -> None:
        typeface = fontio.BuiltinFont()
        self.bitmap = displayio.Bitmap(CELL_WIDTH * (LAST - FIRST + 1), CELL_HEIGHT, 2)
        self._glyphs = {}
        for tile, code in enumerate(range(FIRST, LAST + 1)):
            shape = typeface.get_glyph(code).bitmap
            for y in range(CELL_HEIGHT):
                for x in range(CELL_WIDTH):
                    self.bitmap[tile * CELL_WIDTH + x, y] = shape[x, y]
            self._glyphs[code] = fontio.Glyph(self.bitmap, tile, CELL_WIDTH, CELL_HEIGHT, 0, 0, CELL_WIDTH, 0)
        self.bitmap._read_only = True

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL_WIDTH, CELL_HEIGHT

    def get_glyph(self, codepoint: int) -> Any:
        return self._glyphs.get(codepoint)


FONT = BuiltinFont()
