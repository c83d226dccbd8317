"""The scoring table of Flower Shower, with the rating of a solo game."""

from __future__ import annotations

from games.flower_shower.ending.scoring import CATEGORIES, next_rating, rating
from games.flower_shower.views import tiles
from lib.languages import _
from lib.play.score_table import TOP, draw_table
from lib.ui.colours import AQUA, BLUE
from lib.ui.fonts import BIG
from lib.ui.icons import NO_STAR, STAR, YES
from lib.ui.kit import ICONS, NOTE_Y, SMALL, WIDTH, Text, load_art, rect, sprite
from lib.ui.page import message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

_RATING_X = 92


def draw_scores(
    group: Group,
    points: list[list[int]],
    top: int = TOP,
    faces: Sequence[int] = (),
    medals: Sequence[int] = (),
) -> None:
    """`points` has each seat's, in the order of CATEGORIES; the stalks may be left off.

    A solo game is rated in stars, or by the `medals` of its garden.
    """
    art = load_art("/games/flower_shower/art/categories")
    categories = list(enumerate(CATEGORIES[: len(points[0])]))
    draw_table(group, art, categories, points, 158 if len(points) > 1 else _RATING_X - 2, top, faces)
    if len(points) > 1:
        return
    score = sum(points[0])
    rect(group, AQUA, _RATING_X, top, WIDTH - _RATING_X, NOTE_Y - top)
    if medals:
        _draw_medals(group, score, medals, top)
    else:
        _draw_stars(group, score, top)


def _draw_medals(group: Group, score: int, medals: Sequence[int], top: int) -> None:
    art = load_art(tiles.MEDAL_ART)
    for at, least in enumerate(medals):
        y = top + 48 - 20 * at
        sprite(group, art, 1 + at, _RATING_X + 7, y)
        Text(group, _RATING_X + 24, y + 1, str(least), font=BIG)
        if score >= least:
            sprite(group, ICONS, YES, _RATING_X + 48, y + 1)


def _draw_stars(group: Group, score: int, top: int) -> None:
    (rank, title), wanted = rating(score), next_rating(score)
    y = (top + NOTE_Y) // 2 - 32
    stars = sprite(group, ICONS, NO_STAR, _RATING_X + 4, y, 5)
    for at in range(rank):
        stars[at] = STAR
    message(group, title, _RATING_X + 2, y + 13, 13, SMALL)
    if wanted:
        Text(group, _RATING_X + 2, NOTE_Y - 11, _("Next star: {score}").format(score=wanted), colour=BLUE)
