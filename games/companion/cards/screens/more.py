"""What SELECT offers beside the real cards: the result, and whose turn it is."""

from __future__ import annotations

from games.companion.bases.more import More
from lib.languages import _, pgettext
from lib.route import route
from lib.ui.icons import CROWN, DIE, badge
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class CardsMore(More):
    name = "cards-more"

    def rows(self) -> list[Row]:
        page, seat = self.below, self.game.seat
        rows = [
            self.answers(CROWN, _("End the game"), _("See who has won."), page.turn_to, "result"),
            self.large_totals(page.game.totals()),
            choice(
                badge(seat),
                pgettext("whose", "Turn"),
                page.names[seat],
                _("Set whose turn it is."),
                self._pass_turn,
            ),
        ]
        draw = command(DIE, _("Who starts?"), _("Draw a seat. Flowers stay."), self._draw)
        return rows + self.undo_rows() + self.redo_rows() + [draw]

    def _pass_turn(self, step: int) -> None:
        self.game.seat = (self.game.seat + step) % self.game.players
        self.below.save_step()

    def _draw(self) -> None:
        self.game.seat = self.app.dice.below(self.game.players)
        self.below.save_for_good()
        self.app.go(route("games.companion.cards.screens.draw.Draw"))
