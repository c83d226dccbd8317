"""The scoring table of Ouch!"""

from __future__ import annotations

from lib.play.score_table import draw_table
from lib.ui.icons import FLOWER, HEART, STAR
from lib.ui.kit import ICONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


def draw_scores(group: Group, points: list[tuple[int, int, int]]) -> None:
    draw_table(group, ICONS, ((FLOWER, "Flowers"), (STAR, "Bouquets"), (HEART, "Most red")), points)
