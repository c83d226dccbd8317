"""The scoring table of a game with real cards."""

from __future__ import annotations

from games.companion.bases.result import Result
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import Tally
from games.ouch.views.score_view import draw_scores


class CardsResult(Result):
    name = "cards-result"
    manifest, model, pages = MANIFEST, Tally, routes.PAGES

    def draw(self) -> None:
        draw_scores(self.group, self.game.points())
