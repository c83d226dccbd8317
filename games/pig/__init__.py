"""Pig, an old dice game, as the smallest whole example. docs/architecture.md walks through it."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.pig.play import Play
    from games.pig.rules import Pig
    from games.pig.scores import Scores
    from games.pig.setup import PigSetup
    from lib.manifest import Think


def _setup() -> type[PigSetup]:
    from games.pig.setup import PigSetup

    return PigSetup


def _play() -> type[Play]:
    from games.pig.play import Play

    return Play


def _scores() -> type[Scores]:
    from games.pig.scores import Scores

    return Scores


def _rules() -> type[Pig]:
    from games.pig.rules import Pig

    return Pig


def _bot() -> Think:
    from games.pig.bot import think

    return think


_TARGETS = (bytes((30,)), bytes((50,)), bytes((100,)))
MANIFEST = Manifest(
    "pig", "Pig", __name__, _setup, _play, _scores, _rules, _bot, players=(2, 4), options=_TARGETS
)
