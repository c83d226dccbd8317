"""Group, TileGrid and Rectangle.

A layer keeps its fields in one list, whose length brings the object to the size of the board's struct.
"""

from . import in_range, provide
from .pictures import ZERO, Bitmap, Palette, cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_X, _Y, _FLAGS, _SHADER, _SIZE, _BITMAP, _TILE_SIZE, _TILES = range(8)
_MEMBERS, _COLOUR = _SHADER, _BITMAP
_HIDDEN, _IN_GROUP, _FLIP_X, _FLIP_Y, _TRANSPOSED = 1, 2, 4, 8, 16
_ABOVE_FLAGS = 5  # a Group's scale and a TileGrid's number of tiles share the flags' field
_SUBCLASS_FIELDS = 12  # on the board, an instance of a subclass is a second object


def _number(field: int, low: int = -32768, high: int = 32767, shift: int = 0) -> "Any":
    mask = high if low >= 0 else -1

    def get(self: "Layer") -> "Any":
        return self._native[field] >> shift & mask

    def put(self: "Layer", value: int) -> None:
        rest = self._native[field] & ~(mask << shift)
        self._native[field] = rest | in_range(value, low, high, "value") << shift

    return property(get, put)


def _flag(bit: int) -> "Any":
    def get(self: "Layer") -> "Any":
        return self._native[_FLAGS] & bit != 0

    def put(self: "Layer", value: bool) -> None:
        self._native[_FLAGS] = self._native[_FLAGS] & ~bit | (bit if value else 0)

    return property(get, put)


def _reference(field: int, kind: "Any") -> "Any":
    def get(self: "Layer") -> "Any":
        return self._native[field]

    def put(self: "Layer", value: "Any") -> None:
        old = self._native[field]
        if not isinstance(value, kind):
            raise TypeError("must be of type " + kind.__name__)
        if kind is Bitmap and old and (old.width != value.width or old.height != value.height):
            raise ValueError("New bitmap must be same size as old bitmap")
        self._native[field] = value

    return property(get, put)


class Layer:
    x, y, hidden = _number(_X), _number(_Y), _flag(_HIDDEN)

    def _construct(self, kind: type, fields: int, x: int, y: int) -> "list[Any]":
        self._native: list[Any] = ZERO * (fields if type(self) is kind else fields + _SUBCLASS_FIELDS)
        self._native[_X], self._native[_Y] = in_range(x, -32768, 32767, "x"), in_range(y, -32768, 32767, "y")
        return self._native


class TileGrid(Layer):
    """96 bytes, and a byte for each tile if there are more than four."""

    flip_x, flip_y, transpose_xy = _flag(_FLIP_X), _flag(_FLIP_Y), _flag(_TRANSPOSED)
    pixel_shader, bitmap = _reference(_SHADER, Palette), _reference(_BITMAP, Bitmap)
    width = property(lambda self: self._native[_SIZE] >> 15)
    height = property(lambda self: self._native[_SIZE] & 32767)
    tile_width = property(lambda self: self._native[_TILE_SIZE] >> 15)
    tile_height = property(lambda self: self._native[_TILE_SIZE] & 32767)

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
        if not (isinstance(bitmap, Bitmap) and isinstance(pixel_shader, Palette)):
            raise TypeError("unsupported bitmap or pixel_shader type")
        tile_width, tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        if bitmap.width % tile_width or bitmap.height % tile_height:
            raise ValueError("Tile size must exactly divide bitmap size")
        # CircuitPython 9 keeps a tile's number in one byte.
        kinds = min(256, bitmap.width // tile_width * (bitmap.height // tile_height))
        count = in_range(width, 1, 32767, "width") * in_range(height, 1, 32767, "height")
        fields = self._construct(TileGrid, 12 if count <= 4 else 8, x, y)
        fields[_FLAGS], fields[_SHADER], fields[_BITMAP] = kinds << _ABOVE_FLAGS, pixel_shader, bitmap
        fields[_SIZE], fields[_TILE_SIZE] = width << 15 | height, tile_width << 15 | tile_height
        # Tiles count from the end, so that up to four can live in the list itself.
        tiles = fields[_TILES] = fields if count <= 4 else bytearray(count)
        if in_range(default_tile, 0, kinds - 1, "default_tile"):
            for index in range(count):
                tiles[-1 - index] = default_tile

    def __getitem__(self, index: "Any") -> "Any":
        fields = self._native
        return fields[_TILES][-1 - cell(index, fields[_SIZE] >> 15, fields[_SIZE] & 32767)]

    def __setitem__(self, index: "Any", tile: int) -> None:
        fields = self._native
        in_range(tile, 0, (fields[_FLAGS] >> _ABOVE_FLAGS) - 1, "tile")
        fields[_TILES][-1 - cell(index, fields[_SIZE] >> 15, fields[_SIZE] & 32767)] = tile


class Rectangle(Layer):
    """80 bytes."""

    pixel_shader, color_index = _reference(_SHADER, Palette), _number(_COLOUR, 0, 65535)
    width, height = _number(_SIZE, 0, 32767, 15), _number(_SIZE, 0, 32767)

    def _move(self, location: "tuple[int, int]") -> None:
        self.x, self.y = location

    location = property(None, _move)

    def __init__(
        self, *, pixel_shader: Palette, width: int, height: int, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        self._construct(Rectangle, 8, x, y)
        self.pixel_shader, self.color_index = pixel_shader, color_index
        self.width, self.height = in_range(width, 1, 32767, "width"), in_range(height, 1, 32767, "height")


def _join(layer: Layer) -> Layer:
    if not isinstance(layer, Layer):
        raise ValueError("Layer must be a Group or TileGrid subclass")
    if layer._native[_FLAGS] & _IN_GROUP:
        raise ValueError("Layer already in a group")
    layer._native[_FLAGS] |= _IN_GROUP
    return layer


def _leave(layer: Layer) -> Layer:
    layer._native[_FLAGS] &= ~_IN_GROUP
    return layer


def members(group: "Group") -> "Any":
    return group._native[_MEMBERS]


class Group(Layer):
    """48 bytes on the board and 64 here, plus a list."""

    scale = _number(_FLAGS, 0, 32767, _ABOVE_FLAGS)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        fields = self._construct(Group, 4, x, y)
        fields[_FLAGS], fields[_MEMBERS] = in_range(scale, 1, 32767, "scale") << _ABOVE_FLAGS, []

    def __len__(self) -> int:
        return len(members(self))

    def __iter__(self) -> "Any":
        return iter(members(self))

    def __getitem__(self, index: int) -> "Any":
        return members(self)[index]

    def __setitem__(self, index: int, layer: Layer) -> None:
        old = members(self)[index]
        members(self)[index] = _join(layer)
        _leave(old)

    def __delitem__(self, index: int) -> None:
        self.pop(index)

    def append(self, layer: Layer) -> None:
        members(self).append(_join(layer))

    def insert(self, index: int, layer: Layer) -> None:
        members(self).insert(index, _join(layer))

    def index(self, layer: Layer) -> "Any":
        return members(self).index(layer)

    def pop(self, index: int = -1) -> Layer:
        return _leave(members(self).pop(index))

    def remove(self, layer: Layer) -> None:
        self.pop(self.index(layer))


provide("displayio", Bitmap=Bitmap, Group=Group, Palette=Palette, TileGrid=TileGrid)
provide("vectorio", Rectangle=Rectangle)
