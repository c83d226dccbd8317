"""Prose, wrapped by Adafruit's text library."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_lines

from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.kit import Art


def paragraph(group: Group, text: str, x: int, y: int, columns: int, font: Art = BIG) -> None:
    for line in wrap_text_to_lines(text, columns):
        Text(group, x, y, line, columns, align=CENTRED, font=font)
        y += font[2]
