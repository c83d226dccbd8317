"""Bitmap, Palette, `bitmaptools` and the built-in font."""

from collections import namedtuple

from . import in_range, provide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TRANSPARENT = 1 << 24
ZERO = [0]  # to multiply: a new list each time would leave a hole beside each object, as the board does not


def cell(index: "Any", width: int, height: int) -> int:
    """The number of the cell that an index or an (x, y) pair names."""
    if not isinstance(index, int):
        x, y = index
        index = y * width + x if 0 <= x < width else -1
    if not isinstance(index, int):
        raise TypeError("can't convert float to int")
    if not 0 <= index < width * height:
        raise IndexError("index out of bounds")
    return index


class Bitmap:
    """48 bytes on the board and 64 here, plus rows of whole 32-bit words. Pixels are checked, not kept."""

    def _allocate(self, value_count: int) -> None:
        bits = 1
        while in_range(value_count, 1, 65536, "value_count") - 1 >> bits:
            bits *= 2
        self.bits_per_value = bits
        self._data = bytearray((self.width * bits + 31) // 32 * 4 * self.height)

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width = in_range(width, 0, 32767, "width")
        self.height = in_range(height, 0, 32767, "height")
        self._allocate(value_count)

    def __setitem__(self, index: "Any", value: int) -> None:
        cell(index, self.width, self.height)
        self.fill(value)

    def fill(self, value: int) -> None:
        in_range(value, 0, (1 << self.bits_per_value) - 1, "value")


class Palette:
    """16 bytes, and 16 for each colour."""

    def __init__(self, color_count: int) -> None:
        self._count = in_range(color_count, 1, 32767, "color_count")
        self._colours = ZERO * max(color_count, 4 * color_count - 8)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> int:
        return self._colours[cell(index, self._count, 1)] & 0xFFFFFF

    def __setitem__(self, index: int, colour: "Any") -> None:
        if not isinstance(colour, int):
            colour = colour[0] << 16 | colour[1] << 8 | colour[2]
        kept = self._colours[cell(index, self._count, 1)] & _TRANSPARENT
        self._colours[index] = in_range(colour, 0, 0xFFFFFF, "color") | kept

    def make_transparent(self, index: int) -> None:
        self._colours[in_range(index, 0, self._count - 1, "palette_index")] |= _TRANSPARENT

    def make_opaque(self, index: int) -> None:
        self._colours[in_range(index, 0, self._count - 1, "palette_index")] &= 0xFFFFFF


def readinto(
    bitmap: Bitmap,
    file: "Any",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if bits_per_pixel not in (1, 2, 4, 8, 16, 24, 32) or element_size not in (1, 2, 4):
        raise ValueError("invalid bits_per_pixel or element_size")
    element_bits = 8 * element_size
    wanted = (bitmap.width * bits_per_pixel + element_bits - 1) // element_bits * element_size * bitmap.height
    while wanted:
        count = file.readinto(bitmap._data, min(wanted, len(bitmap._data)))
        if not count:
            raise EOFError
        wanted -= count


Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class BuiltinFont:
    def __init__(self) -> None:
        self.bitmap = Bitmap(570, 0, 2)
        self.bitmap.height = 12  # its pixels are in the board's flash

    def get_bounding_box(self) -> "tuple[int, int]":
        return 6, 12

    def get_glyph(self, code: int) -> "Any":
        return Glyph(self.bitmap, code - 32, 6, 12, 0, 0, 6, 0) if 32 <= code < 127 else None


provide("bitmaptools", readinto=readinto)
provide("fontio", BuiltinFont=BuiltinFont, Glyph=Glyph)
provide("terminalio", FONT=BuiltinFont())
