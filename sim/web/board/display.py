"""A display that lists its layers for the page to paint, and bitmaps that keep their pixels."""

import sys
from binascii import hexlify

from pocket_garden.vm.standins import pictures, pins
from pocket_garden.vm.standins.layers import Group, TileGrid, members, tiles_of
from web.board.link import news

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_numbers: "dict[tuple[int, int, bytes], int]" = {}  # of all the art that the page has been sent


class Bitmap(pictures.Bitmap):
    """Its rows lie as in a .pix file: in whole bytes, with the lowest bits first."""

    _number = -1

    def __setitem__(self, index: "Any", value: int) -> None:
        super().fill(value)  # only checks it
        bits = self.bits_per_value
        y, x = divmod(pictures.cell(index, self.width, self.height), self.width)
        at, shift = divmod(x * bits, 8)
        at += (self.width * bits + 7) // 8 * y
        self._data[at] = self._data[at] & ~((1 << bits) - 1 << shift) | value << shift
        self._number = -1

    def fill(self, value: int) -> None:
        for index in range(self.width * self.height):
            self[index] = value

    def number(self) -> int:
        if self._number < 0:
            art = self.width, self.bits_per_value, bytes(self._data)
            if art not in _numbers:
                _numbers[art] = len(_numbers)
                news.setdefault("art", []).append((art[0], art[1], hexlify(art[2]).decode()))
            self._number = _numbers[art]
        return self._number


def _list_layers(
    group: Group, left: int, top: int, scale: int, found: "list[Any]", used: "list[Any]"
) -> None:
    """Back to front, as in shell/parts/picture.ts. `used` gathers their palettes."""
    left, top, scale = left + group.x * scale, top + group.y * scale, scale * group.scale
    for layer in members(group):
        if layer.hidden:
            continue
        if isinstance(layer, Group):
            _list_layers(layer, left, top, scale, found, used)
            continue
        palette = layer.pixel_shader
        if palette not in used:
            used.append(palette)
        place = left + layer.x * scale, top + layer.y * scale, scale, layer.width, layer.height
        look = layer.color_index if not isinstance(layer, TileGrid) else _look_of(layer)
        found.append((place, used.index(palette), look))


def _look_of(grid: TileGrid) -> "tuple[Any, ...]":
    turned = grid.flip_x, grid.flip_y, grid.transpose_xy
    text = getattr(grid, "text", "")
    return grid.bitmap.number(), grid.tile_width, grid.tile_height, tiles_of(grid), turned, text


class Display(pins.Display):
    def refresh(self, *, target_frames_per_second: "Any" = None, minimum_frames_per_second: int = 0) -> bool:
        layers: list[Any] = []
        palettes: list[Any] = []
        if self.root_group is not None:
            _list_layers(self.root_group, 0, 0, 1, layers, palettes)
        news["picture"] = layers, [palette._colours[: len(palette)] for palette in palettes]
        return True


sys.modules["displayio"].Bitmap = Bitmap  # type: ignore[attr-defined]
sys.modules["board"].DISPLAY = Display()  # type: ignore[attr-defined]
