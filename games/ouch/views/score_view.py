"""The scoring table of Ouch!"""

from __future__ import annotations

from games.ouch.views.tiles import ANY_FLOWER, BOUQUET_TILE, MOST_RED
from lib.play.score_table import TOP, draw_table
from lib.ui.kit import load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group


def draw_scores(
    group: Group, points: list[tuple[int, int, int]], top: int = TOP, faces: Sequence[int] = ()
) -> None:
    categories = ((ANY_FLOWER, "Flowers"), (BOUQUET_TILE, "Bouquets"), (MOST_RED, "Most red"))
    draw_table(group, load_art("/games/ouch/art/flowers"), categories, points, top=top, faces=faces)
