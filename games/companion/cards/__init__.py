"""Ouch! beside the real cards."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.cards.screens.resume import CardsResume
    from games.companion.cards.screens.setup import CardsSetup
    from games.companion.screens.reopening import ReopeningCards


def _setup() -> type[CardsSetup]:
    from games.companion.cards.screens.setup import CardsSetup

    return CardsSetup


def _resume() -> type[CardsResume]:
    from games.companion.cards.screens.resume import CardsResume

    return CardsResume


def _reopening() -> type[ReopeningCards]:
    from games.companion.screens.reopening import ReopeningCards

    return ReopeningCards


MANIFEST = Manifest(
    "cards",
    "Ouch! with cards",
    __name__,
    _setup,
    _resume,
    players=(2, 5),
    on_home=False,
    correct=_reopening,
    icon="/games/ouch/art/icon",
)
