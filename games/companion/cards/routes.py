"""The ways to the screens that the manifest does not name."""

from __future__ import annotations

from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages


tally = route("games.companion.cards.screens.tally.Play")
draw = route("games.companion.cards.screens.draw.Draw")
result = route("games.companion.cards.screens.result.CardsResult")
more = route("games.companion.cards.screens.more.CardsMore")
PAGES: Pages = {"play": tally, "result": result}
IN_ORDER = tally, result  # as a save numbers them
