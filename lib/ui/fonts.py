"""The large font, and the line of words above the legend."""

from __future__ import annotations

from lib.ui.colours import GREEN, WHITE
from lib.ui.kit import NOTE_Y, SMALL, WIDTH, Text, load_art, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


BIG = load_art("/lib/art/big_font")
TITLE_HEIGHT = 18


def note_line(group: Group, text: str = "") -> Text:
    """The line above the legend. Its last four characters may lie under the battery and saving signs."""
    rect(group, GREEN, 0, NOTE_Y, WIDTH, SMALL[2])
    return Text(group, 2, NOTE_Y, text, 31, WHITE)
