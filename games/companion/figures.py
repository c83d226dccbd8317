"""Numbers that can be read across a table. Dialling is for modes written for 1.0; ours have wheels."""

from __future__ import annotations

from lib.core.keys import across, down
from lib.ui.colours import INK
from lib.ui.kit import CENTRED, Text, layer, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

DIGITS = load_art("/games/companion/art/digits")
DIAL_KEYS = "[<>]1 [^]10"


def figure(
    group: Group, x: int, y: int, width: int, scale: int = 1, align: int = CENTRED, colour: int = INK
) -> Text:
    """Room for `width` digits, each 6 by 7 pixels times `scale`."""
    if scale > 1:
        group, x, y = layer(group, x, y, scale), 0, 0
    return Text(group, x, y, "", width, colour, align, DIGITS)


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else str(number)


def dial(value: int, key: int, repeats: int, limits: tuple[int, int]) -> int:
    """Left and right step by one, up and down by ten, and the steps grow while a key is held."""
    size = 1 if repeats < 20 else 5 if repeats < 36 else 50
    return min(max(limits[0], value + (across(key) - 10 * down(key)) * size), limits[1])
