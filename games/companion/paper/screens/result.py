"""The winners of a game on paper, or the solo rating."""

from __future__ import annotations

from games.companion.bases.winner import Winner
from games.companion.paper import MANIFEST, routes
from games.companion.paper.game import Paper, fresh
from games.flower_shower.ending.score_view import draw_scores
from lib.play.party import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class PaperResult(Winner):
    name = "paper-result"
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    figures, solo_title, has_table = "sheet", "The garden is done!", True
    game: Paper

    def build(self) -> None:
        self.shows_table = self.game.players == 1  # which has the rating
        super().build()

    def draw_table(self, group: Group) -> None:
        columns = [column if self.game.has_stalks else column[:-1] for column in self.game.columns()]
        draw_scores(group, columns, HEIGHT, self.faces)

    def rematch(self) -> bytes:
        game = self.game
        return fresh(game.players, game.label, game.last_turn, game.has_stalks)
