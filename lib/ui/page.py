"""The plain parts of a screen that is not a game."""

from __future__ import annotations

from lib.ui.colours import CREAM, INK, NAVY, WHITE
from lib.ui.fonts import BIG, TITLE_HEIGHT
from lib.ui.kit import CENTRED, LEGEND_Y, WIDTH, Text, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.kit import Art


def message(
    group: Group, text: str, x: int, y: int, columns: int, font: Art = BIG, colour: int = INK
) -> None:
    """A few centred lines of short words. Unlike `paragraph`, it loads no library."""
    while text:
        cut = text.rfind(" ", 0, columns + 1) if len(text) > columns else -1
        line = text[:cut] if cut > 0 else text[:columns]
        Text(group, x, y, line, columns, colour, CENTRED, font)
        text, y = text[len(line) :].lstrip(), y + font[2]


def page(group: Group, title: str, art: Art | None = None, tile: int = 0) -> None:
    """The backdrop: a title bar, paper, and a strip for a note."""
    rect(group, CREAM, 0, 0, WIDTH, LEGEND_Y)
    rect(group, NAVY, 0, 0, WIDTH, TITLE_HEIGHT)
    Text(group, WIDTH // 2 - 3 * len(title), 2, title, colour=WHITE, font=BIG)
    if art:
        sprite(group, art, tile, 3, (TITLE_HEIGHT - art[2]) // 2)
