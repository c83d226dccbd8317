"""What SELECT offers on the score pad: the history, the seats, the round, and the end."""

from __future__ import annotations

from games.companion.bases.more import More
from lib.screens import routes
from lib.ui.icons import CHART, CROWN, NEXT, PENCIL, PEOPLE, PLAY, STAR
from lib.ui.menu import command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class PadMore(More):
    name = "pad-more"

    def rows(self) -> list[Row]:
        game = self.game
        goal = "lowest" if game.lowest_wins else "highest"
        first = self.app.store.seat_name(game.first)
        return [
            self.command(CROWN, "Show the winner", "You can still correct it.", "result"),
            self.command(PENCIL, "History", "See or correct any entry.", "history"),
            self.choice(PEOPLE, "Players", game.players, "1 to 5. No points get lost.", game.change_players),
            self.choice(CHART, "Best total", goal, "Which total wins?", self._change_goal),
            self.turn_row("Turn", game.seat, self._change_turn),
            self.choice(NEXT, "Round", game.round, "Correct the round.", game.change_round),
            self.choice(STAR, "First", first, "Who begins each round?", self._change_first),
            command(PLAY, "New game", "Every total back to 0.", self._ask),
            self.finish_row(),
        ]

    def _change_goal(self, step: int) -> None:
        self.game.lowest_wins ^= 1

    def _change_turn(self, step: int) -> None:
        self.game.seat = (self.game.seat + step) % self.game.players

    def _change_first(self, step: int) -> None:
        game = self.game
        if game.round == 1 and game.seat == game.first:  # nobody has played yet
            self._change_turn(step)
        game.first = (game.first + step) % game.players

    def _ask(self) -> None:
        text = "The totals and the history will be gone for good."
        self.app.push(routes.question, "Start a new game?", text, PLAY, "new game", self._start_again)

    def _start_again(self) -> None:
        self.game.clear()
        self.mode.save()
        self.app.pop()
