"""Dice and a score sheet for any game."""

from lib.languages import N_
from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "pad",
    N_("Dice & scores"),
    __name__,
    setup=route("games.companion.pad.routes.open_dice"),  # there is nothing to set up first
    play=route("games.companion.pad.routes.open_page"),
    correct=route("games.companion.pad.routes.open_kept"),
    amend=route("games.companion.pad.routes.open_amend"),
    players=(1, 8),
    entry="sheet",
)
