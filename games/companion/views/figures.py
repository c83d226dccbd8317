"""Numbers that can be read across a table."""

from __future__ import annotations

from lib.ui.colours import INK
from lib.ui.kit import CENTRED, Text, layer, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

DIGITS = load_art("/games/companion/art/digits")


def figure(
    group: Group, x: int, y: int, width: int, scale: int = 1, align: int = CENTRED, colour: int = INK
) -> Text:
    """Room for `width` digits, each 6 by 7 pixels times `scale`."""
    if scale > 1:
        group, x, y = layer(group, x, y, scale), 0, 0
    return Text(group, x, y, "", width, colour, align, DIGITS)


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else str(number)
