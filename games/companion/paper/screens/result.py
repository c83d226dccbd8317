"""The winners of a game on paper, or the solo rating."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.paper import MANIFEST, routes
from games.companion.paper.game import Paper, fresh
from games.companion.parts.podium import LEGEND, Podium
from games.flower_shower.ending.score_view import draw_scores
from lib.core.keys import SELECT, A, B
from lib.play.party import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class PaperResult(Mode):
    """A finishes the game, B goes back to its figures, and a direction turns to the scoring table."""

    name, page, legend = "paper-result", "result", LEGEND
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    game: Paper

    def build(self) -> None:
        self.help = ""  # or else Quit would leave a game that is over out of the results
        self._podium = Podium(self, self._draw_table, "The garden is done!")
        self._podium.shows_table = self.game.players == 1  # which has the rating

    def _draw_table(self, group: Group) -> None:
        columns = [column if self.game.has_stalks else column[:-1] for column in self.game.columns()]
        draw_scores(group, columns, HEIGHT, self.faces)

    def paint(self) -> None:
        self._podium.paint()

    def key(self, key: int) -> None:
        game = self.game
        if key == A:
            self._podium.finish(fresh(game.players, game.label, game.last_turn, game.has_stalks), game.label)
        elif key == B:
            self.turn_to("sheet")
        elif key > SELECT:
            self._podium.turn_over()
