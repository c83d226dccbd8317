"""The scoring table of a game on paper, with the winner or the solo rating."""

from __future__ import annotations

from games.companion.bases.result import Result
from games.companion.paper import MANIFEST, routes
from games.companion.paper.game import Paper
from games.flower_shower.views.score_view import draw_scores


class PaperResult(Result):
    name = "paper-result"
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    figures, solo_title = "sheet", "The garden is done!"

    def draw(self) -> None:
        draw_scores(self.group, self.game.columns())
