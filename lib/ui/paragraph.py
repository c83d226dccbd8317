"""Pages of prose, by Adafruit's text library. It is large, and so is loaded only when it is used."""

from __future__ import annotations

import terminalio

from lib.ui.colours import INK, RGB
from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.kit import Art


def label(group: Group, text: str, x: int, y: int, colour: int = INK, scale: int = 1) -> None:
    """Text centred on (x, y). It costs over 100 bytes a character: keep it for a few words that stay."""
    from adafruit_display_text.label import Label

    words = Label(terminalio.FONT, text=text, color=RGB[colour], scale=scale)
    words.x, words.y = x - len(text) * 3 * scale, y
    group.append(words)


def paragraph(group: Group, text: str, x: int, y: int, columns: int, font: Art = BIG) -> None:
    from adafruit_display_text import wrap_text_to_lines

    for line in wrap_text_to_lines(text, columns):
        Text(group, x, y, line, columns, align=CENTRED, font=font)
        y += font[2]
