"""The ways to the screens that the manifest does not name."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from games.companion.cards.screens.draw import Draw
    from games.companion.cards.screens.more import CardsMore
    from games.companion.cards.screens.result import CardsResult
    from games.companion.cards.screens.tally import Play


def tally() -> type[Play]:
    from games.companion.cards.screens.tally import Play

    return Play


def draw() -> type[Draw]:
    from games.companion.cards.screens.draw import Draw

    return Draw


def result() -> type[CardsResult]:
    from games.companion.cards.screens.result import CardsResult

    return CardsResult


def more() -> type[CardsMore]:
    from games.companion.cards.screens.more import CardsMore

    return CardsMore


PAGES: Pages = {"play": tally, "result": result}
IN_ORDER = tally, result  # as a save numbers them
