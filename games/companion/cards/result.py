"""The scoring table of a game with real cards."""

from __future__ import annotations

from games.companion.cards.game import Tally
from games.companion.result import Result
from games.ouch.score_view import draw_scores


class CardsResult(Result):
    name = "cards-result"
    model = Tally

    def draw(self) -> None:
        draw_scores(self.group, self.game.points())


SCREEN = CardsResult
