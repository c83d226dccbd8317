"""Ouch! beside the real cards."""

from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "cards",
    "Ouch! with cards",
    __name__,
    route("games.companion.cards.screens.setup.CardsSetup"),
    route("games.companion.cards.screens.resume.CardsResume"),
    players=(2, 5),
    on_home=False,
    correct=route("games.companion.screens.reopening.ReopeningCards"),
    icon="/games/ouch/art/icon",
)
