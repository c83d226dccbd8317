"""The scoring table of Ouch!"""

from __future__ import annotations

from lib.icons import FLOWER, HEART, STAR
from lib.kit import ICONS
from lib.score_table import draw_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


def draw_scores(group: Group, points: list[tuple[int, int, int]], with_red: bool = True) -> None:
    """Without red cards there are neither bouquets nor a red bonus, so only the flowers are listed."""
    categories = ((FLOWER, "Flowers"), (STAR, "Bouquets"), (HEART, "Most red"))[: 3 if with_red else 1]
    draw_table(group, ICONS, categories, [column[: len(categories)] for column in points])
