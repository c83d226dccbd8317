"""The scoring table of Ouch!"""

from __future__ import annotations

from games.ouch.views.tiles import ANY_FLOWER, BOUQUET_TILE, MOST_RED
from lib.languages import _
from lib.play.score_table import TOP, draw_table
from lib.ui.kit import load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group


def draw_scores(
    group: Group, points: list[tuple[int, int, int]], top: int = TOP, faces: Sequence[int] = ()
) -> None:
    categories = ((ANY_FLOWER, _("Flowers")), (BOUQUET_TILE, _("Bouquets")), (MOST_RED, _("Most red")))
    draw_table(group, load_art("/games/ouch/art/flowers"), categories, points, top=top, faces=faces)
