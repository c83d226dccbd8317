"""The winners of a game with real cards."""

from games.companion.bases.podium import Podium
from games.companion.cards import MANIFEST
from games.companion.cards.game import Tally
from games.ouch.views.score_view import draw_scores
from lib.ui.kit import layer


class CardsResult(Podium):
    name = "cards-result"
    manifest, model = MANIFEST, Tally

    def draw_table(self, top: int) -> None:
        draw_scores(layer(self.group), self.game.points(), top, self.faces)
