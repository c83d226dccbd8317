"""Ouch!, by Romain Caterdjian and Theo Riviere (Devir): pick cactus flowers, mind the thorns."""

from lib.languages import N_
from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "ouch",
    N_("Ouch!"),
    __name__,
    setup=route("games.ouch.screens.setup.OuchSetup"),
    play=route("games.ouch.screens.play.Play"),
    scores=route("games.ouch.screens.scores.Scores"),
    rules=route("games.ouch.rules.Ouch"),
    bot=route("games.ouch.bot.think"),
    lesson=route("games.ouch.teaching.lesson.Lesson"),
    players=(2, 5),
    options=(b"\0", b"\1", b"\2", b"\3"),  # every mix of the variants in rules.py
)
