"""Numbers that can be read across a table."""

from __future__ import annotations

from lib.ui.colours import INK
from lib.ui.kit import CENTRED, SMALL, Text, layer, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

DIGITS = load_art("/games/companion/art/digits")
_LARGEST = 10  # beyond this scale, the space after the last digit would leave the screen


def figure(
    group: Group, x: int, y: int, width: int, scale: int = 1, align: int = CENTRED, colour: int = INK
) -> Text:
    """Room for `width` digits, each 6 by 7 pixels times `scale`."""
    if scale > 1:
        group, x, y = layer(group, x, y, scale), 0, 0
    return Text(group, x, y, "", width, colour, align, DIGITS)


def spread(left: str, right: str, letters: int) -> str:
    """At the two ends of a line."""
    return left + " " * (letters - len(left) - len(right)) + right


class Fitted:
    """A number that is always as large as its room allows."""

    def __init__(self, group: Group, x: int, y: int, width: int, height: int) -> None:
        self._group, self._room = layer(group), (x, y, width, height)
        self._text: Text | None = None

    def show(self, text: str, longest: int = 0, colour: int = INK) -> None:
        """In the middle of its room. Numbers that are given the same `longest` have the same size."""
        (x, y, width, height), group, shown = self._room, self._group, self._text
        scale = min((width + 1) // (6 * max(longest, len(text))), height // 7, _LARGEST)
        font, scale = DIGITS if scale else SMALL, max(1, scale)
        if not shown or (shown.width, shown.tile_width, group.scale) != (len(text), font[1], scale):
            if shown:
                group.pop()
            group.scale = scale
            group.x = x + (width - scale * (font[1] * len(text) - 1)) // 2
            group.y = y + (height - scale * font[2]) // 2
            self._text = shown = Text(group, 0, 0, width=len(text), font=font)
        shown.tint(colour)
        shown.show(text)
