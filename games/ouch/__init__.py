"""Ouch!, by Romain Caterdjian and Theo Riviere (Devir): pick cactus flowers, mind the thorns."""

from lib.manifest import Manifest
from lib.route import route

_EVERY_OPTION = (b"\0", b"\1", b"\2", b"\3")  # see rules.py
MANIFEST = Manifest(
    "ouch",
    "Ouch!",
    __name__,
    route("games.ouch.screens.setup.OuchSetup"),
    route("games.ouch.screens.play.Play"),
    route("games.ouch.screens.scores.Scores"),
    route("games.ouch.rules.Ouch"),
    route("games.ouch.bot.think"),
    players=(2, 5),
    options=_EVERY_OPTION,
    lesson=route("games.ouch.teaching.lesson.Lesson"),
)
