"""The picture for a board that keeps crashing. It is shown in safe mode, and needs no library."""

from __future__ import annotations

from displayio import Group

from lib.ui.colours import INK, NAVY, WHITE, YELLOW
from lib.ui.kit import CENTRED, HEIGHT, WIDTH, Text, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def explain_crash(display: BusDisplay) -> None:
    group = Group()
    rect(group, NAVY, 0, 0, WIDTH, HEIGHT)
    rect(group, INK, 0, 78, WIDTH, 50)
    Text(layer(group, 42, 4, 3), 0, 0, "Oops!", colour=YELLOW)
    for y, line in (
        (38, "I keep crashing. Your games"),
        (49, "are saved as you play."),
        (64, "Switch me off and on."),
        (82, "If this goes on, install"),
        (93, "CircuitPython again, and run"),
        (104, "pocket-garden deploy"),
        (115, "on a computer."),
    ):
        Text(group, 2, y, line, 31, YELLOW if y == 64 else WHITE, CENTRED)
    display.auto_refresh = False
    display.root_group = group
    display.refresh()
