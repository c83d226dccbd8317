"""Reads the text on screen from the tree of layers, without drawing it."""

from collections.abc import Iterator
from typing import Any

from pocket_garden.virtual.profiles import HEIGHT, WIDTH
from pocket_garden.virtual.screen.blinka import displayio
from pocket_garden.virtual.screen.font import FIRST, FONT


def _text_layers(group: Any, found: list[Any]) -> list[Any]:
    if group is not None and not group._hidden_group:
        for layer in group._layers:
            if isinstance(getattr(layer, "text", None), str):
                if not layer.hidden:
                    found.append(layer)
            elif isinstance(layer, displayio.Group):
                _text_layers(layer, found)
            elif getattr(layer, "_bitmap", None) is FONT.bitmap and not layer.hidden:
                found.append(layer)
    return found


def _strings(layer: Any) -> Iterator[str]:
    if isinstance(getattr(layer, "text", None), str):
        yield layer.text
    else:
        cells = "".join(chr(tile + FIRST) for tile in layer._tiles)
        for start in range(0, len(cells), layer.width):
            yield cells[start : start + layer.width]


def visible_text(root: Any) -> list[str]:
    """Back to front. A layer that another one covers still counts."""
    layers = [root] if isinstance(getattr(root, "text", None), str) else _text_layers(root, [])
    return [string.strip() for layer in layers for string in _strings(layer) if string.strip()]


def _leaves_screen(layer: Any) -> bool:
    if isinstance(layer, displayio.Group):
        return any(map(_leaves_screen, layer._layers))
    area = layer._current_area
    if area.x1 >= 0 and area.y1 >= 0 and area.x2 <= WIDTH and area.y2 <= HEIGHT:
        return False
    # Blank cells at either end of a row may hang over the edge.
    inked = [column for column, tile in enumerate(layer._tiles) if tile] if layer.width > 1 else [0]
    if not inked:
        return False
    cell = (area.x2 - area.x1) // layer.width
    left, right = area.x1 + inked[0] * cell, area.x1 + (inked[-1] + 1) * cell
    return bool(left < 0 or right > WIDTH or area.y1 < 0 or area.y2 > HEIGHT)


def clipped_text(root: Any) -> list[str]:
    """The strings that leave the screen, or are longer than their row of tiles."""
    return [
        layer.text
        for layer in _text_layers(root, [])
        if getattr(layer, "text", "").strip()
        and (
            (isinstance(layer, displayio.TileGrid) and len(layer.text) > layer._width_in_tiles)
            or _leaves_screen(layer)
        )
    ]
