"""Flower Shower beside paper sheets."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.paper.screens.resume import PaperResume
    from games.companion.paper.screens.setup import PaperSetup
    from games.companion.screens.reopening import ReopeningPaper


def _setup() -> type[PaperSetup]:
    from games.companion.paper.screens.setup import PaperSetup

    return PaperSetup


def _resume() -> type[PaperResume]:
    from games.companion.paper.screens.resume import PaperResume

    return PaperResume


def _reopening() -> type[ReopeningPaper]:
    from games.companion.screens.reopening import ReopeningPaper

    return ReopeningPaper


MANIFEST = Manifest(
    "paper",
    "Flowers on paper",
    __name__,
    _setup,
    _resume,
    players=(1, 4),
    on_home=False,
    correct=_reopening,
    icon="/games/flower_shower/art/icon",
)
