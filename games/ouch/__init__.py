"""Ouch!, by Romain Caterdjian and Theo Riviere (Devir): pick cactus flowers, mind the thorns."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.rules import Ouch
    from games.ouch.screens.play import Play
    from games.ouch.screens.scores import Scores
    from games.ouch.screens.setup import OuchSetup
    from games.ouch.teaching.lesson import Lesson
    from lib.manifest import Think


def _setup() -> type[OuchSetup]:
    from games.ouch.screens.setup import OuchSetup

    return OuchSetup


def _play() -> type[Play]:
    from games.ouch.screens.play import Play

    return Play


def _scores() -> type[Scores]:
    from games.ouch.screens.scores import Scores

    return Scores


def _lesson() -> type[Lesson]:
    from games.ouch.teaching.lesson import Lesson

    return Lesson


def _rules() -> type[Ouch]:
    from games.ouch.rules import Ouch

    return Ouch


def _bot() -> Think:
    from games.ouch.bot import think

    return think


_EVERY_OPTION = (b"\0", b"\1", b"\2", b"\3")  # see rules.py
MANIFEST = Manifest(
    "ouch",
    "Ouch!",
    __name__,
    _setup,
    _play,
    _scores,
    _rules,
    _bot,
    players=(2, 5),
    options=_EVERY_OPTION,
    lesson=_lesson,
)
