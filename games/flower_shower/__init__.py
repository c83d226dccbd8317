"""Flower Shower, by Sven M. Kuebler (NSV): write dice totals into a garden."""

from __future__ import annotations

from games.flower_shower.house_gardens import HOUSE_A, HOUSE_B
from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.screens.play import Play
    from games.flower_shower.screens.scores import Scores
    from games.flower_shower.screens.setup import FlowerSetup
    from games.flower_shower.teaching.lesson import Lesson
    from games.flower_shower.trail.trail_map import TrailMap
    from lib.manifest import Think


def _setup() -> type[FlowerSetup]:
    from games.flower_shower.screens.setup import FlowerSetup

    return FlowerSetup


def _play() -> type[Play]:
    from games.flower_shower.screens.play import Play

    return Play


def _scores() -> type[Scores]:
    from games.flower_shower.screens.scores import Scores

    return Scores


def _lesson() -> type[Lesson]:
    from games.flower_shower.teaching.lesson import Lesson

    return Lesson


def trail_map() -> type[TrailMap]:
    from games.flower_shower.trail.trail_map import TrailMap

    return TrailMap


def _rules() -> type[FlowerShower]:
    from games.flower_shower.rules import FlowerShower

    return FlowerShower


def _bot() -> Think:
    from games.flower_shower.bot import think

    return think


MANIFEST = Manifest(
    "flower",
    "Flower Shower",
    __name__,
    _setup,
    _play,
    _scores,
    _rules,
    _bot,
    players=(1, 4),
    options=(HOUSE_A, HOUSE_B),
    lesson=_lesson,
    trail=trail_map,
)
