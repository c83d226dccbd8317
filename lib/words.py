"""Text in the board's own font: titles, messages and wrapped paragraphs.

Adafruit's text library is imported where it is used, because a game in play unloads it (see lib.stack).
"""

from __future__ import annotations

import terminalio

from lib.colours import CREAM, GREEN, INK, NAVY, RGB, WHITE
from lib.kit import CENTRED, LEGEND_Y, NOTE_Y, SMALL, WIDTH, Text, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.kit import Art

BIG = (terminalio.FONT.bitmap, 6, 12)
TITLE_HEIGHT = 18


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


def page(group: Group, title: str, art: Art | None = None, tile: int = 0) -> None:
    """The backdrop of a screen that is not a game: a title bar, paper, and a strip for a note."""
    rect(group, CREAM, 0, 0, WIDTH, LEGEND_Y)
    rect(group, NAVY, 0, 0, WIDTH, TITLE_HEIGHT)
    label(group, title, WIDTH // 2, 8, WHITE)
    if art:
        sprite(group, art, tile, 3, (TITLE_HEIGHT - art[2]) // 2)


def note_line(group: Group, text: str = "") -> Text:
    """The line above the legend. Its last four characters may lie under the battery and saving signs."""
    rect(group, GREEN, 0, NOTE_Y, WIDTH, SMALL[2])
    return Text(group, 2, NOTE_Y, text, 31, WHITE)
