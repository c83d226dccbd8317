"""The picture for a flat battery. It is shown in safe mode, and needs no library."""

from __future__ import annotations

from displayio import Group

from lib.languages import _
from lib.screens.stopped.language import speak_as_saved
from lib.ui.colours import INK, NAVY, RED, WHITE, YELLOW
from lib.ui.kit import CENTRED, HEIGHT, WIDTH, Text, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def ask_for_charge(display: BusDisplay) -> None:
    speak_as_saved()
    group = Group()
    rect(group, NAVY, 0, 0, WIDTH, HEIGHT)
    rect(group, WHITE, 38, 12, 78, 42)  # a battery, for those who cannot read yet
    rect(group, WHITE, 116, 24, 7, 18)
    rect(group, INK, 42, 16, 70, 34)
    rect(group, RED, 45, 19, 10, 28)
    Text(layer(group, 8, 64, 3), 0, 0, _("CHARGE ME!"), 10, YELLOW, CENTRED)
    Text(group, 2, 100, _("Plug in my USB cable."), 31, WHITE, CENTRED)
    Text(group, 2, 112, _("Later, switch me off and on."), 31, WHITE, CENTRED)
    display.auto_refresh = False
    display.root_group = group
    display.refresh()
