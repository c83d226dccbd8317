"""Dice, turn light and score keeper for games that lie on the table."""

from lib.languages import N_
from lib.manifest import Manifest
from lib.route import route

# It only leads to other modes, and so has no save.
MANIFEST = Manifest("boxed", N_("Boxed games"), __name__, setup=route("games.companion.screens.shelf.Shelf"))
