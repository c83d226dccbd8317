"""Finds text that is hard to read: across the edge of what it stands on, or mixed up with something else."""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

from pocket_garden.virtual.screen.blinka import displayio, vectorio

Pixels = frozenset[tuple[int, int]]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def spans(self, other: "Box") -> bool:
        return self.left <= other.left and other.right <= self.right

    def holds(self, other: "Box") -> bool:
        return self.spans(other) and self.top <= other.top and other.bottom <= self.bottom


class Piece(NamedTuple):
    layer: Any
    group: Any
    box: Box
    scale: int
    text: str


_TAILS = 2  # the pixels by which g and y may hang over an edge
_LINE = 3  # a rectangle this thin is a frame or a rule, not something to stand on


def misfits(root: Any) -> list[str]:
    """Each such text of lib.ui.kit, with what is wrong with it."""
    # The signs for the battery and for saving are meant to cover the end of a note.
    pieces = [each for each in _pieces(root, 0, 0, 1) if not (each.group is root and _is_picture(each))]
    texts = [at for at, piece in enumerate(pieces) if piece.text.strip()]
    found = ((pieces[at].text, _fault(pieces[at], pieces[:at], pieces[at + 1 :])) for at in texts)
    return [f"{text.strip()} ({fault})" for text, fault in found if fault]


def _pieces(group: Any, x: int, y: int, scale: int) -> Iterator[Piece]:
    """Back to front."""
    if group is None or group._hidden_group:
        return
    x, y, scale = x + group.x * scale, y + group.y * scale, scale * group.scale
    for layer in group._layers:
        if isinstance(layer, displayio.Group):
            yield from _pieces(layer, x, y, scale)
        elif isinstance(layer, displayio.TileGrid | vectorio.Rectangle) and not layer.hidden:
            width = layer.width * getattr(layer, "tile_width", 1) * scale
            height = layer.height * getattr(layer, "tile_height", 1) * scale
            left, top = x + layer.x * scale, y + layer.y * scale
            yield Piece(
                layer, group, Box(left, top, left + width, top + height), scale, getattr(layer, "text", "")
            )


def _fault(piece: Piece, below: list[Piece], above: list[Piece]) -> str:
    if not (ink := _ink(piece)):
        return ""
    box = _around(ink)
    box = box._replace(bottom=max(box.top + 1, box.bottom - _TAILS * piece.scale))
    is_wordy = sum(map(str.isalpha, piece.text)) > 3  # figures and short signs are also written on pictures
    above, below = ([each for each in side if each.box.meets(box)] for side in (above, below))
    if covers := [each for each in above if _is_panel(each)]:  # a popup may hide it
        is_meant = any(each.group is not piece.group or each.box.holds(box) for each in covers)
        return "" if is_meant else "runs under a panel"
    if is_wordy and any(_is_picture(each) and ink & _ink(each) for each in above):
        return "runs under a picture"
    for other in reversed(below):
        if other.text and other.text != piece.text and ink & _ink(other):  # the same text is its shadow
            return f"runs into '{other.text.strip()}'"
        is_highlight = 2 * (other.box.right - other.box.left) < piece.box.right - piece.box.left
        if _is_panel(other) and not is_highlight:
            return "runs off its panel" if is_wordy and not other.box.holds(box) else ""
        if is_wordy and _is_picture(other) and ink & _ink(other):
            return "" if other.box.spans(box) else "runs into a picture"
    return ""


def _is_picture(piece: Piece) -> bool:
    return isinstance(piece.layer, displayio.TileGrid) and not hasattr(piece.layer, "text")


def _is_panel(piece: Piece) -> bool:
    is_shape = isinstance(piece.layer, vectorio.Rectangle)
    return is_shape and min(piece.layer.width, piece.layer.height) > _LINE


def _ink(piece: Piece) -> Pixels:
    """The pixels of a grid of tiles that are not clear."""
    grid = piece.layer
    sheet = (grid.bitmap._data.tobytes(), grid.bitmap.width, grid.bitmap._bits_per_value, grid.bitmap._stride)
    return _placed(sheet, grid.tile_width, grid.tile_height, bytes(grid._tiles), piece.box, piece.scale)


@functools.lru_cache(maxsize=2048)
def _placed(
    sheet: tuple[bytes, int, int, int], width: int, height: int, tiles: bytes, box: Box, scale: int
) -> Pixels:
    columns = (box.right - box.left) // (width * scale)
    return frozenset(
        (
            box.left + (at % columns * width + x) * scale + dx,
            box.top + (at // columns * height + y) * scale + dy,
        )
        for at, tile in enumerate(tiles)
        for x, y in _shape(sheet, width, height, tile)
        for dx in range(scale)
        for dy in range(scale)
    )


@functools.lru_cache(maxsize=2048)
def _shape(sheet: tuple[bytes, int, int, int], width: int, height: int, tile: int) -> list[tuple[int, int]]:
    data, sheet_width, bits, stride = sheet
    bitmap = displayio.Bitmap(sheet_width, len(data) // 4 // stride, 1 << bits)
    memoryview(bitmap._data).cast("B")[:] = data
    row, column = divmod(tile, sheet_width // width)
    cells = ((x, y) for x in range(width) for y in range(height))
    return [(x, y) for x, y in cells if bitmap[column * width + x, row * height + y]]


@functools.lru_cache(maxsize=2048)
def _around(ink: Pixels) -> Box:
    across, down = zip(*ink, strict=True)
    return Box(min(across), min(down), max(across) + 1, max(down) + 1)
