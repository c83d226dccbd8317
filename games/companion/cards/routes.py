"""The ways to the screens that the manifest does not name."""

from __future__ import annotations

from games.companion.cards import MANIFEST
from games.companion.routes import left_open
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from lib.core.app import App
    from lib.ui.screen import Screen


tally = route("games.companion.cards.screens.tally.Play")
draw = route("games.companion.cards.screens.draw.Draw")
result = route("games.companion.cards.screens.result.CardsResult")
more = route("games.companion.cards.screens.more.CardsMore")
PAGES: Pages = {"play": tally, "result": result}
_PAGE_AT = 1  # in a save


def open_page(app: App) -> Screen:
    return left_open(app, MANIFEST.key, _PAGE_AT, [tally, result])
