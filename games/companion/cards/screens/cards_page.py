"""What the pages beside real cards share."""

from games.companion.bases.page import Page
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import Tally


class CardsPage(Page):
    manifest, model, pages = MANIFEST, Tally, routes.PAGES
    game: Tally
