"""Finds numbers on screen that would be read as one."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from pocket_garden.virtual.screen.blinka import displayio

_NUMBER = re.compile(r"(?<=[A-Za-z])\d+-\d+|[-+]?\d+")  # the name of dice, such as d100-1, is one


class _Piece(NamedTuple):
    """A number, or without `text` an upright line."""

    text: str
    left: int
    right: int
    top: int
    bottom: int
    scale: int = 1
    origin: tuple[int, int] = (0, 0)


def _pieces(group: Any, x: int = 0, y: int = 0, scale: int = 1) -> Iterator[_Piece]:
    x, y, scale = x + scale * group.x, y + scale * group.y, scale * group.scale
    for layer in (layer for layer in group._layers if not layer.hidden):
        left, top = x + scale * layer.x, y + scale * layer.y
        if isinstance(layer, displayio.Group):
            yield from _pieces(layer, x, y, scale)
        elif not isinstance(layer, displayio.TileGrid):
            if layer.width == 1:
                yield _Piece("", left, left + 1, top, top + scale * layer.height)
        elif hasattr(layer, "text"):
            line, cell = "".join(chr(32 + tile) for tile in layer._tiles), scale * layer.tile_width
            margin = scale * (layer.tile_height - 7) // 2  # above and below a digit
            for found in _NUMBER.finditer(line):
                edges = left + cell * found.start(), left + cell * found.end() - scale
                yield _Piece(found[0], *edges, top + margin, top + margin + 7 * scale, scale, (left, top))


def touching_numbers(root: Any) -> Iterator[str]:
    """Two that stand too close, or what looks like one and runs across the line between two columns."""
    for one, other in combinations(_pieces(root), 2):
        gap = max(one.left - other.right, other.left - one.right)
        if one.top >= other.bottom or other.top >= one.bottom:
            continue
        if one.text and other.text:
            # Lines that lie on top of each other are one number in two colours.
            is_one = one.origin == other.origin and gap <= one.scale and not other.text.startswith("-")
            if gap < 2 + 2 * min(one.scale, other.scale) and not is_one:
                yield f"{one.text} and {other.text}"
        elif gap < 0 and (one.text or other.text):
            yield one.text or other.text
