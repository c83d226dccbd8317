"""Flower Shower beside paper sheets."""

from lib.languages import N_
from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "paper",
    N_("Flowers on paper"),
    __name__,
    setup=route("games.companion.paper.screens.setup.PaperSetup"),
    play=route("games.companion.paper.screens.dice.Play"),
    correct=route("games.companion.paper.screens.sheet_entry.SheetEntry"),
    amend=route("games.companion.screens.amend.Amend"),
    players=(1, 4),
    on_home=False,
    icon="/games/flower_shower/art/icon",
)
