"""Group, TileGrid and Rectangle as plain objects, each of which can describe itself to the page.

The stand-ins' own weigh and check all as the board does, which here would make keys a third slower.
"""

from pocket_garden.vm.standins.pictures import Palette, cell
from web.board.bitmap import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Layer:
    hidden = False

    def describe(self, left: int, top: int, scale: int, found: "list[Any]", inks: "list[Palette]") -> None:
        """Add itself to `found`, as in shell/parts/picture.ts, and its palette to `inks`."""
        raise NotImplementedError


class Rectangle(Layer):
    def __init__(
        self, *, pixel_shader: Palette, width: int, height: int, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        self.pixel_shader, self.color_index = pixel_shader, color_index
        self.x, self.y, self.width, self.height = x, y, width, height

    def _move(self, location: "tuple[int, int]") -> None:
        self.x, self.y = location

    location = property(None, _move)

    def describe(self, left: int, top: int, scale: int, found: "list[Any]", inks: "list[Palette]") -> None:
        place = left + self.x * scale, top + self.y * scale, scale, self.width, self.height
        found.append((place, self.pixel_shader._colours[self.color_index]))


class TileGrid(Layer):
    flip_x = flip_y = transpose_xy = False
    text = ""

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.x, self.y, self.width, self.height = x, y, width, height
        self.tile_width, self.tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        self._tiles = [default_tile] * (width * height)

    def __getitem__(self, index: "Any") -> int:
        return self._tiles[index if type(index) is int else cell(index, self.width, self.height)]

    def __setitem__(self, index: "Any", tile: int) -> None:
        self._tiles[index if type(index) is int else cell(index, self.width, self.height)] = tile

    def describe(self, left: int, top: int, scale: int, found: "list[Any]", inks: "list[Palette]") -> None:
        if self.pixel_shader not in inks:
            inks.append(self.pixel_shader)
        place = left + self.x * scale, top + self.y * scale, scale, self.width, self.height
        art = self.bitmap.number(), inks.index(self.pixel_shader), self.tile_width, self.tile_height
        found.append((place, (art, self._tiles, (self.flip_x, self.flip_y, self.transpose_xy), self.text)))


class Group(Layer):
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.scale, self.x, self.y = scale, x, y
        members: list[Layer] = []
        self._members = members
        self.append, self.insert, self.index = members.append, members.insert, members.index
        self.pop, self.remove = members.pop, members.remove

    def __len__(self) -> int:
        return len(self._members)

    def __iter__(self) -> "Any":
        return iter(self._members)

    def __getitem__(self, index: int) -> Layer:
        return self._members[index]

    def __setitem__(self, index: int, layer: Layer) -> None:
        self._members[index] = layer

    def __delitem__(self, index: int) -> None:
        del self._members[index]

    def describe(self, left: int, top: int, scale: int, found: "list[Any]", inks: "list[Palette]") -> None:
        left, top, scale = left + self.x * scale, top + self.y * scale, scale * self.scale
        for layer in self._members:
            if not layer.hidden:
                layer.describe(left, top, scale, found, inks)
