"""The last word when the heap has run out. It is built at start-up, so showing it takes no memory."""

from __future__ import annotations

from displayio import Group

from lib.languages import _
from lib.ui.colours import NAVY, WHITE, YELLOW
from lib.ui.kit import CENTRED, HEIGHT, LEGEND_Y, WIDTH, Text, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

_MESSAGE = Group()
rect(_MESSAGE, NAVY, 0, 0, WIDTH, HEIGHT)
_TITLE = Text(layer(_MESSAGE, 0, 34, 2), 0, 0, "", 16, YELLOW, CENTRED)
_COMFORT = Text(_MESSAGE, 0, 64, "", 32, WHITE, CENTRED)
_LEGEND = Text(_MESSAGE, 0, LEGEND_Y + 1, "", 16, WHITE)


def word_message() -> None:
    """In the language that is spoken now."""
    _TITLE.show(_("Out of memory"))
    _COMFORT.show(_("Your saved games are safe."))
    _LEGEND.show(_("[A]home"))


word_message()


def show_message(display: BusDisplay) -> None:
    display.root_group = _MESSAGE
    display.refresh()
