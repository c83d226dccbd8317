"""What SELECT offers beside the real cards: the result, and whose turn it is."""

from __future__ import annotations

from games.companion.bases.page_menu import PageMenu
from games.companion.cards import routes
from games.companion.cards.screens.cards_page import CardsPage
from lib.ui.icons import CROWN, DIE
from lib.ui.menu import command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class CardsMore(PageMenu):
    name = "cards-more"
    blank_page = CardsPage

    def rows(self) -> list[Row]:
        return [
            self.command(CROWN, "End the game", "See who has won.", "result"),
            self.totals_row(),
            self.turn_row("Turn", self.game.seat, self.game.pass_turn),
            command(DIE, "Who starts?", "Draw a seat. Flowers stay.", self._draw),
        ]

    def _draw(self) -> None:
        self.game.seat = self.app.dice.below(self.game.players)
        self.mode.save_for_good()
        self.app.go(routes.draw)
