"""A number that is always as large as its room allows."""

from __future__ import annotations

from games.companion.figures import DIGITS
from lib.ui.colours import INK
from lib.ui.kit import SMALL, Text, layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class Fitted:
    def __init__(self, group: Group, x: int, y: int, width: int, height: int) -> None:
        self._group, self._room = layer(group), (x, y, width, height)
        self._text: Text | None = None
        self._shape = 0, 0

    def show(self, text: str, longest: int = 0, colour: int = INK) -> None:
        """In the middle of its room. Numbers that are given the same `longest` have the same size."""
        x, y, width, height = self._room
        scale = min((width + 1) // (6 * max(longest, len(text))), height // 7)
        if not self._text or self._shape != (scale, len(text)):
            if self._text:
                self._group.pop()
            self._shape, font, scale = (scale, len(text)), DIGITS if scale else SMALL, max(1, scale)
            x += (width - scale * (font[1] * len(text) - 1)) // 2
            y += (height - scale * font[2]) // 2
            self._text = Text(layer(self._group, x, y, scale), 0, 0, width=len(text), font=font)
        self._text.tint(colour)
        self._text.show(text)
