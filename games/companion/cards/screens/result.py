"""The winners of a game with real cards."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import Tally, fresh
from games.companion.parts.podium import LEGEND, Podium
from games.ouch.views.score_view import draw_scores
from lib.core.keys import SELECT, A, B
from lib.play.party import HEIGHT


class CardsResult(Mode):
    """A finishes the game, B goes back to it, and a direction turns to the scoring table."""

    name, page, legend = "cards-result", "result", LEGEND
    manifest, model, pages = MANIFEST, Tally, routes.PAGES
    game: Tally

    def build(self) -> None:
        self.help = ""  # or else Quit would leave a game that is over out of the results
        self._podium = Podium(self, lambda group: draw_scores(group, self.game.points(), HEIGHT, self.faces))

    def paint(self) -> None:
        self._podium.paint()

    def key(self, key: int) -> None:
        game = self.game
        if key == A:
            self._podium.finish(fresh(game.players, (game.seat + 1) % game.players))
        elif key == B:
            self.turn_to("play")
        elif key > SELECT:
            self._podium.turn_over()
