"""Ouch! beside the real cards."""

from lib.languages import N_
from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "cards",
    N_("Ouch! with cards"),
    __name__,
    setup=route("games.companion.cards.screens.setup.CardsSetup"),
    play=route("games.companion.cards.screens.tally.Play"),
    correct=route("games.companion.cards.screens.tally.Play"),
    amend=route("games.companion.screens.amend.Amend"),
    players=(2, 5),
    on_home=False,
    icon="/games/ouch/art/icon",
)
