"""Adafruit Blinka's displayio, loaded without its hardware and made as strict as the board's."""

import functools
import importlib
import io
import sys
from array import array
from collections.abc import Callable
from types import SimpleNamespace
from typing import IO, Any


def _load(*names: str) -> list[Any]:
    # Blinka wants these only for annotations here, and the real ones probe the desktop for a board.
    placeholder: Any = SimpleNamespace(Pin=object, SPI=object, I2C=object)
    absent = [name for name in ("busio", "digitalio", "microcontroller") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(absent, placeholder))
    try:
        return [importlib.import_module(name) for name in names]
    finally:
        for name in absent:
            del sys.modules[name]


displayio, bitmaptools, busdisplay, fontio, fourwire, vectorio = _load(
    "displayio", "bitmaptools", "busdisplay", "fontio", "fourwire", "vectorio"
)


def _position(index: Any, width: int, height: int, complaint: str) -> tuple[int, int]:
    x, y = (index % width, index // width) if isinstance(index, int) else index
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError(complaint)
    return x, y


def _get_tile(grid: Any, index: Any) -> Any:
    x, y = _position(index, grid._width_in_tiles, grid._height_in_tiles, "Tile index out of bounds")
    return grid._tiles[y * grid._width_in_tiles + x]


def _set_tile(grid: Any, index: Any, tile: int) -> None:
    x, y = _position(index, grid._width_in_tiles, grid._height_in_tiles, "Tile index out of bounds")
    if not 0 <= tile < grid._tiles_in_bitmap:
        raise ValueError(f"tile must be 0-{grid._tiles_in_bitmap - 1}")
    if grid._full_change:
        # All of it will be redrawn, as after most writes in a headless run: skip the dirty rectangle.
        grid._tiles[y * grid._width_in_tiles + x] = tile
    else:
        grid._set_tile(x, y, tile)


def _get_value(bitmap: Any, index: Any) -> Any:
    return bitmap._get_pixel(*_position(index, bitmap.width, bitmap.height, "pixel out of bounds"))


def _set_value(bitmap: Any, index: Any, value: int) -> None:
    position = _position(index, bitmap._bmp_width, bitmap._bmp_height, "pixel out of bounds")
    if not 0 <= value <= bitmap._bitmask:
        raise ValueError(f"value must be 0-{bitmap._bitmask}")
    _unchecked_set_value(bitmap, position, value)


def _area_left_behind(group: Any, area: Any) -> Any:
    """What is redrawn when a group is removed. The board overlooks the vectorio shapes in it."""
    layers = group._layers
    group._layers = [layer for layer in layers if isinstance(layer, displayio.Group | displayio.TileGrid)]
    try:
        return _area_with_shapes(group, area)
    finally:
        group._layers = layers


def _accept_any_truth(kind: type, name: str) -> None:
    strict = getattr(kind, name)
    setattr(kind, name, strict.setter(lambda layer, value: strict.fset(layer, bool(value))))


@functools.lru_cache(maxsize=512)
def _unpack(data: bytes, width: int, height: int, depth: int, *layout: int) -> Any:
    bitmap = displayio.Bitmap(width, height, 1 << depth)
    bitmaptools.readinto(bitmap, io.BytesIO(data), *layout)
    return bitmap._data


def readinto(
    bitmap: Any,
    file: IO[bytes],
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    """Blinka's function with a cache: it is slow, and the same art is loaded again and again."""
    elements = -(-bitmap.width * bits_per_pixel // (8 * element_size))
    data = file.read(elements * element_size * bitmap.height)
    layout = (bits_per_pixel, element_size, reverse_pixels_in_element, swap_bytes_in_element, reverse_rows)
    bitmap._data[:] = _unpack(data, bitmap.width, bitmap.height, bitmap._bits_per_value, *layout)
    bitmap.dirty()


class _ClippingBitmap:
    def __init__(self, bitmap: Any) -> None:
        self._bitmap = bitmap

    def __getattr__(self, name: str) -> Any:
        return getattr(self._bitmap, name)

    def __setitem__(self, position: tuple[int, int], value: int) -> None:
        _unchecked_set_value(self._bitmap, position, value)


def clipping(draw: Callable[..., None]) -> Callable[..., None]:
    """On the board a line or a circle may run off its bitmap, though an index may not."""
    return lambda dest_bitmap, *args, **options: draw(_ClippingBitmap(dest_bitmap), *args, **options)


def bitmap_from_file(file: IO[bytes]) -> Any:
    file.seek(0)
    # Blinka refuses a file shorter than the longest header.
    return displayio.OnDiskBitmap(io.BytesIO(file.read().ljust(138, b"\0")))


displayio._stop_background()

# Patched in place, since Blinka's quick drawing loops refuse subclasses.
_unchecked_set_value = displayio.Bitmap.__setitem__
_area_with_shapes = displayio.Group._get_previous_area
displayio.Group._get_previous_area = _area_left_behind
displayio.Bitmap.__getitem__ = _get_value
displayio.Bitmap.__setitem__ = _set_value
displayio.TileGrid.__getitem__ = _get_tile
displayio.TileGrid.__setitem__ = _set_tile
for _name in ("flip_x", "flip_y", "transpose_xy", "hidden"):
    _accept_any_truth(displayio.TileGrid, _name)
_accept_any_truth(displayio.Group, "hidden")
# Its words are "L", which has 64 bits on Linux and macOS; `fill` then misses half of an 8-bit bitmap.
displayio._bitmap.array = lambda _, words: array("I", words)
