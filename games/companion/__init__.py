"""Dice, turn light and score keeper for games that lie on the table."""

from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "boxed", "Boxed games", __name__, route("games.companion.shelf.Shelf")
)  # only leads to others, so it has no save
