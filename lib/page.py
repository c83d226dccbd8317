"""Titles, messages and wrapped paragraphs, by Adafruit's text library. A game in play does without."""

from __future__ import annotations

import terminalio
from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label

from lib.colours import CREAM, INK, NAVY, RGB, WHITE
from lib.kit import CENTRED, LEGEND_Y, WIDTH, Text, rect, sprite
from lib.words import BIG, TITLE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.kit import Art


def label(group: Group, text: str, x: int, y: int, colour: int = INK, scale: int = 1) -> None:
    """Text centred on (x, y). It costs over 100 bytes a character: keep it for a few words that stay."""
    words = Label(terminalio.FONT, text=text, color=RGB[colour], scale=scale)
    words.x, words.y = x - len(text) * 3 * scale, y
    group.append(words)


def paragraph(group: Group, text: str, x: int, y: int, columns: int, font: Art = BIG) -> None:
    for line in wrap_text_to_lines(text, columns):
        Text(group, x, y, line, columns, align=CENTRED, font=font)
        y += font[2]


def page(group: Group, title: str, art: Art | None = None, tile: int = 0) -> None:
    """The backdrop of a screen that is not a game: a title bar, paper, and a strip for a note."""
    rect(group, CREAM, 0, 0, WIDTH, LEGEND_Y)
    rect(group, NAVY, 0, 0, WIDTH, TITLE_HEIGHT)
    label(group, title, WIDTH // 2, 8, WHITE)
    if art:
        sprite(group, art, tile, 3, (TITLE_HEIGHT - art[2]) // 2)
