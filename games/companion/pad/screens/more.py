"""What SELECT offers on the pad: its other pages, a new game, and the state of the table."""

from __future__ import annotations

from games.companion.bases.page_menu import PageMenu
from games.companion.pad import routes
from games.companion.pad.screens.pad_page import PadPage
from lib.ui.icons import CHART, CROWN, DIE, NEXT, PENCIL, PEOPLE, PLAY, badge
from lib.ui.menu import command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row


class PadMore(PageMenu):
    name = "pad-more"
    blank_page = PadPage

    def rows(self) -> list[Row]:
        game, mode = self.game, self.mode
        new_game = command(PLAY, "New game", "Who plays, and what.", lambda: self.app.go(routes.setup))
        sums = self.command(CHART, "Sums so far", "Beside what is expected.", "sums")
        if mode.page == "dice":
            rows = [self.command(PENCIL, "Scores", "Write down a score.", "scores")]
        else:
            rows = [self.command(DIE, "Dice", "Roll the dice.", "dice")]
        if not game.has_begun:
            return rows + [new_game, sums]
        rows += [
            self.totals_row(),
            self.command(PENCIL, "Whole sheet", "See or correct any score.", "history"),
            self.command(CROWN, "End the game", "See who has won.", "result"),
            self.turn_row("Turn", game.seat, self._change_turn),
            self.choice(NEXT, "Round", game.round, "Correct the round.", game.change_round),
            self._seat_row("Leads", game.first, "Who begins each round?", self._change_first),
        ]
        if game.rules.deals:
            rows.append(self._seat_row("Deals", game.dealer, "Who deals this round?", self._change_dealer))
        players = self.choice(
            PEOPLE, "Players", game.players, "1 to 8. No points get lost.", self._change_players
        )
        return rows + [players, sums, new_game]

    def _seat_row(self, label: str, seat: int, note: str, change: Callable[[int], None]) -> Row:
        return self.choice(badge(seat), label, self.mode.names[seat], note, change)

    def _change_turn(self, step: int) -> None:
        self.game.seat = (self.game.seat + step) % self.game.players

    def _change_dealer(self, step: int) -> None:
        self.game.dealer = (self.game.dealer + step) % self.game.players

    def _change_first(self, step: int) -> None:
        game = self.game
        if game.seat == game.first:  # nobody has played in this round yet
            self._change_turn(step)
        game.first = (game.first + step) % game.players

    def _change_players(self, step: int) -> None:
        self.game.change_players(step)
        self.mode.take_seats()
