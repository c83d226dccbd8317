"""The picture for a board that keeps crashing. It is shown in safe mode, and needs no library."""

from __future__ import annotations

from displayio import Group

from lib.languages import _
from lib.screens.stopped.language import speak_as_saved
from lib.ui.colours import INK, NAVY, WHITE, YELLOW
from lib.ui.kit import CENTRED, HEIGHT, SMALL, WIDTH, Text, layer, rect
from lib.ui.page import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def explain_crash(display: BusDisplay) -> None:
    speak_as_saved()
    group = Group()
    rect(group, NAVY, 0, 0, WIDTH, HEIGHT)
    rect(group, INK, 0, 78, WIDTH, 50)
    Text(layer(group, 5, 4, 3), 0, 0, _("Oops!"), 10, YELLOW, CENTRED)
    message(group, _("I keep crashing. Your games are saved as you play."), 5, 38, 30, SMALL, WHITE)
    Text(group, 2, 64, _("Switch me off and on."), 31, YELLOW, CENTRED)
    advice = _("If this goes on, install CircuitPython again, and run pocket-garden deploy on a computer.")
    message(group, advice, 5, 83, 30, SMALL, WHITE)
    display.auto_refresh = False
    display.root_group = group
    display.refresh()
