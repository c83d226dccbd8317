"""A game's stickers are the lines of its stickers.txt and the tiles of its art/stickers."""

from __future__ import annotations

from lib.languages import pgettext
from lib.ui.kit import load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.kit import Art

COMMON = "/lib/people/"  # the folder of those that belong to no game


def read_stickers(folder: str) -> list[tuple[Art, int, str, str]]:
    """Each one's art, tile, name and feat. A game may have none."""
    path = folder + "stickers.txt"
    try:
        with open(path) as file:
            lines = [pgettext(path, line.strip()).split("|") for line in file]
    except OSError:
        return []
    art = load_art(folder + "art/stickers")
    return [(art, tile, name, feat) for tile, (name, feat) in enumerate(lines)]
