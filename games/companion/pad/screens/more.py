"""What SELECT offers on the pad: its other pages, a new game, and the state of the table."""

from __future__ import annotations

from games.companion.pad import routes
from games.companion.parts.menu_rows import Rows
from lib.core.keys import SELECT, B
from lib.ui.icons import CHART, CROWN, DIE, NEXT, PENCIL, PEOPLE, PLAY, badge
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.companion.pad.screens.pad_page import PadPage
    from lib.ui.menu import Row


class PadMore(Menu):
    name = "pad-more"
    closing_key = SELECT

    def enter(self, below: PadPage) -> None:
        self.mode, self.game, self._rows = below, below.game, Rows(below, below.trail)
        page(self.group, self.game.label or below.manifest.title)
        self.build()

    def key(self, key: int) -> None:
        if key in (B, SELECT):
            self.mode.turn_to(self.mode.page)  # laid out afresh, as the number of players may have changed
        else:
            super().key(key)

    def rows(self) -> list[Row]:
        game, mode = self.game, self.mode
        new_game = command(PLAY, "New game", "Who plays, and what.", lambda: self.app.go(routes.setup))
        sums = self._rows.turn_to(CHART, "Sums so far", "Beside what is expected.", "sums")
        if mode.page == "dice":
            rows = [self._rows.turn_to(PENCIL, "Scores", "Write down a score.", "scores")]
        else:
            rows = [self._rows.turn_to(DIE, "Dice", "Roll the dice.", "dice")]
        if not game.has_begun:
            return rows + [new_game, sums]
        rows += [
            self._rows.large_totals(),
            self._rows.turn_to(PENCIL, "Whole sheet", "See or correct any score.", "history"),
            self._rows.turn_to(CROWN, "End the game", "See who has won.", "result"),
            self._rows.seat("Turn", game.seat, self._change_turn),
            self._rows.figure(NEXT, "Round", game.round, "Correct the round.", game.change_round),
            self._seat_row("Leads", game.first, "Who begins each round?", self._change_first),
        ]
        if game.rules.deals:
            rows.append(self._seat_row("Deals", game.dealer, "Who deals this round?", self._change_dealer))
        players = self._rows.figure(
            PEOPLE, "Players", game.players, "1 to 8. No points get lost.", self._change_players
        )
        return rows + [players, sums, new_game]

    def _seat_row(self, label: str, seat: int, note: str, change: Callable[[int], None]) -> Row:
        return self._rows.figure(badge(seat), label, self.mode.names[seat], note, change)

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
        table = self.mode.table()
        self.mode.names, self.mode.faces = table.names, table.faces
