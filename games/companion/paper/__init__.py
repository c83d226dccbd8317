"""Flower Shower beside paper sheets."""

from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "paper",
    "Flowers on paper",
    __name__,
    route("games.companion.paper.screens.setup.PaperSetup"),
    route("games.companion.paper.screens.resume.PaperResume"),
    players=(1, 4),
    on_home=False,
    correct=route("games.companion.screens.reopening.ReopeningPaper"),
    icon="/games/flower_shower/art/icon",
)
