"""What SELECT offers beside the real cards: the result, and whose turn it is."""

from __future__ import annotations

from games.companion.cards import routes
from games.companion.parts.menu_rows import Rows
from lib.core.keys import SELECT
from lib.ui.icons import CROWN, DIE
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.cards.screens.tally import Play
    from games.companion.parts.trail import Trail
    from lib.ui.menu import Row


class CardsMore(Menu):
    name = "cards-more"
    closing_key = SELECT

    def enter(self, below: Play, trail: Trail) -> None:
        self.game, self._trail, self._rows = below.game, trail, Rows(below, trail)
        page(self.group, below.manifest.title)
        self.build()

    def rows(self) -> list[Row]:
        return [
            self._rows.turn_to(CROWN, "End the game", "See who has won.", "result"),
            self._rows.large_totals(),
            self._rows.seat("Turn", self.game.seat, self.game.pass_turn),
            command(DIE, "Who starts?", "Draw a seat. Flowers stay.", self._draw),
        ]

    def _draw(self) -> None:
        self.game.seat = self.app.dice.below(self.game.players)
        self._trail.save_for_good()
        self.app.go(routes.draw)
