"""Explains why the firmware cannot run. It needs no library."""

from __future__ import annotations

from displayio import Group

from lib.ui.colours import AQUA, GREEN, INK, NAVY, WHITE
from lib.ui.icons import FLOWER
from lib.ui.kit import CENTRED, HEIGHT, ICONS, WIDTH, Text, layer, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def _missing(error: Exception) -> str:
    """The error's words depend on the build's language. Each quotes the name, but Russian has "Q" for it."""
    words = str(error).split("'")
    return words[1] if len(words) == 3 and words[1] != "Q" else "part of Pocket Garden"


def explain(display: BusDisplay | None, error: Exception) -> None:
    if isinstance(error, ImportError):
        lines = ["A library is missing:", _missing(error)[:31], "Run: pocket-garden deploy"]
    else:
        lines = ["This needs a PyBadge or a", "PyGamer, but the board is", str(error)[:31]]
    print(" ".join(lines))
    if not display:
        return
    group = Group()
    rect(group, AQUA, 0, 0, WIDTH, HEIGHT)
    rect(group, GREEN, 0, 66, WIDTH, 42)
    rect(group, INK, 0, 108, WIDTH, 20)
    Text(layer(group, 16, 12, 2), 0, 0, "Pocket Garden", colour=NAVY)
    sprite(layer(group, 20, 45, 2), ICONS, FLOWER, 0, 0, 5)
    for row, line in enumerate(lines):
        Text(group, 2, 72 + row * 11, line, 31, WHITE, CENTRED)
    Text(group, 2, 108, "To copy files, switch on with", 31, WHITE, CENTRED)
    Text(group, 2, 118, "[SELECT]held until this is back", 31, WHITE, CENTRED)
    display.root_group = group
    display.refresh()
