"""The scoring table of Ouch!"""

from __future__ import annotations

from lib.icons import FLOWER, HEART, STAR
from lib.kit import ICONS
from lib.score_table import draw_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


def draw_scores(group: Group, points: list[tuple[int, int, int]]) -> None:
    draw_table(group, ICONS, ((FLOWER, "Flowers"), (STAR, "Bouquets"), (HEART, "Most red")), points)
