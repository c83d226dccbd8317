"""The scoring table of a game on paper, with the winner or the solo rating."""

from __future__ import annotations

from games.companion.paper.game import Paper
from games.companion.result import Result
from games.flower_shower.score_view import draw_scores


class PaperResult(Result):
    name = "paper-result"
    model = Paper
    figures, solo_title = "sheet", "The garden is done!"

    def draw(self) -> None:
        draw_scores(self.group, self.game.columns())


SCREEN = PaperResult
