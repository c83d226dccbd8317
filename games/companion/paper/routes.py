"""The ways to the screens that the manifest does not name."""

from __future__ import annotations

from games.companion.paper import MANIFEST
from games.companion.routes import left_open
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from lib.core.app import App
    from lib.ui.screen import Screen


dice = route("games.companion.paper.screens.dice.Play")
sheet_entry = route("games.companion.paper.screens.sheet_entry.SheetEntry")
result = route("games.companion.paper.screens.result.PaperResult")
more = route("games.companion.paper.screens.more.PaperMore")
PAGES: Pages = {"play": dice, "sheet": sheet_entry, "result": result}
_PAGE_AT = 1  # in a save


def open_page(app: App) -> Screen:
    return left_open(app, MANIFEST.key, _PAGE_AT, [dice, sheet_entry, result])
