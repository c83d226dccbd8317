"""Flower Shower, by Sven M. Kuebler (NSV): write dice totals into a garden."""

from games.flower_shower.houses import HOUSE_A, HOUSE_B
from lib.languages import N_
from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "flower",
    N_("Flower Shower"),
    __name__,
    setup=route("games.flower_shower.screens.setup.FlowerSetup"),
    play=route("games.flower_shower.screens.play.Play"),
    scores=route("games.flower_shower.ending.scores.Scores"),
    rules=route("games.flower_shower.rules.FlowerShower"),
    bot=route("games.flower_shower.bot.think"),
    lesson=route("games.flower_shower.teaching.lesson.Lesson"),
    trail=route("games.flower_shower.trail.trail_map.TrailMap"),
    on_link=route("games.flower_shower.challenge.lobby.Lobby"),
    beside=("-challenge",),
    players=(1, 4),
    options=(HOUSE_A, HOUSE_B),
)
