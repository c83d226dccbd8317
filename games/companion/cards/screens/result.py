"""The winners of a game with real cards."""

from __future__ import annotations

from games.companion.bases.winner import Winner
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import Tally, fresh
from games.ouch.views.score_view import draw_scores
from lib.play.party import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class CardsResult(Winner):
    name = "cards-result"
    manifest, model, pages = MANIFEST, Tally, routes.PAGES
    has_table = True

    def draw_table(self, group: Group) -> None:
        draw_scores(group, self.game.points(), HEIGHT, self.faces)

    def rematch(self) -> bytes:
        """The seat whose turn would have come next begins."""
        return fresh(self.game.players, (self.game.seat + 1) % self.game.players)
