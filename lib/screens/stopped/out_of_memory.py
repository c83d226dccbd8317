"""The last word when the heap has run out. It is built at start-up, so showing it takes no memory."""

from __future__ import annotations

from displayio import Group

from lib.ui.colours import NAVY, WHITE, YELLOW
from lib.ui.kit import HEIGHT, LEGEND_Y, WIDTH, Text, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

_MESSAGE = Group()
rect(_MESSAGE, NAVY, 0, 0, WIDTH, HEIGHT)
Text(layer(_MESSAGE, 15, 34, 2), 0, 0, "Out of memory", colour=YELLOW)
Text(_MESSAGE, 15, 64, "Your saved games are safe.", colour=WHITE)
Text(_MESSAGE, 0, LEGEND_Y + 1, "[A]home", colour=WHITE)


def show_message(display: BusDisplay) -> None:
    display.root_group = _MESSAGE
    display.refresh()
