"""A game's stickers are the lines of its stickers.txt and the tiles of its art/stickers."""

from __future__ import annotations

from lib.languages import pgettext
from lib.ui.kit import load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.kit import Art

COMMON = "/lib/people/"  # the folder of those that belong to no game


def read_stickers(folder: str) -> list[tuple[Art, int, str]]:
    """Each one's art, tile and line. A game may have none."""
    try:
        file = open(folder + "stickers.txt")
    except OSError:
        return []
    with file:
        art = load_art(folder + "art/stickers")
        return [(art, tile, line.strip()) for tile, line in enumerate(file)]


def name_and_feat(folder: str, line: str) -> tuple[str, str]:
    name, feat = pgettext(folder + "stickers.txt", line).split("|")
    return name, feat
