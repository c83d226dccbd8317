"""The scoring table of Flower Shower, with the rating of a solo game."""

from __future__ import annotations

from games.flower_shower.scoring import CATEGORIES, rating
from games.flower_shower.views import tiles
from lib.play.score_table import draw_table
from lib.ui.colours import AQUA
from lib.ui.fonts import TITLE_HEIGHT
from lib.ui.icons import NO_STAR, STAR
from lib.ui.kit import ICONS, NOTE_Y, SMALL, WIDTH, layer, load_art, rect, sprite
from lib.ui.page import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

_RATING_X = 92


def draw_scores(group: Group, points: list[list[int]]) -> None:
    """`points` has each seat's, in the order of CATEGORIES; the stalks may be left off."""
    art = load_art(tiles.GARDEN_ART)
    categories = [(tiles.OF_CATEGORY[row], CATEGORIES[row]) for row in range(len(points[0]))]
    if len(points) > 1:
        draw_table(group, art, categories, points)
        return
    draw_table(group, art, categories, points, _RATING_X - 2)
    rank, title = rating(sum(points[0]))
    rect(group, AQUA, _RATING_X, TITLE_HEIGHT, WIDTH - _RATING_X, NOTE_Y - TITLE_HEIGHT)
    stars = sprite(group, ICONS, NO_STAR, _RATING_X + 4, 22, 5)
    for at in range(rank):
        stars[at] = STAR
    sprite(layer(group, _RATING_X + 23, 38, 2), art, tiles.BLOOM if rank > 2 else tiles.BUD, 0, 0)
    message(group, title, _RATING_X + 2, 62, 13, SMALL)
