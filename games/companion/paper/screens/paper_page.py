"""What the pages beside paper sheets share."""

from games.companion.bases.page import Page
from games.companion.paper import MANIFEST, routes
from games.companion.paper.game import Paper


class PaperPage(Page):
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    game: Paper
