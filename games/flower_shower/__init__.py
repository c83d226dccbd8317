"""Flower Shower, by Sven M. Kuebler (NSV): write dice totals into a garden."""

from games.flower_shower.garden import HOUSE_A, HOUSE_B
from lib.manifest import Manifest
from lib.route import route

trail_map = route("games.flower_shower.trail.trail_map.TrailMap")
MANIFEST = Manifest(
    "flower",
    "Flower Shower",
    __name__,
    route("games.flower_shower.screens.setup.FlowerSetup"),
    route("games.flower_shower.screens.play.Play"),
    route("games.flower_shower.ending.scores.Scores"),
    route("games.flower_shower.rules.FlowerShower"),
    route("games.flower_shower.bot.think"),
    players=(1, 4),
    options=(HOUSE_A, HOUSE_B),
    lesson=route("games.flower_shower.teaching.lesson.Lesson"),
    trail=trail_map,
)
