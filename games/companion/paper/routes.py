"""The ways to the screens that the manifest does not name."""

from __future__ import annotations

from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages


dice = route("games.companion.paper.screens.dice.Play")
sheet_entry = route("games.companion.paper.screens.sheet_entry.SheetEntry")
result = route("games.companion.paper.screens.result.PaperResult")
more = route("games.companion.paper.screens.more.PaperMore")
PAGES: Pages = {"play": dice, "sheet": sheet_entry, "result": result}
IN_ORDER = dice, sheet_entry, result  # as a save numbers them
