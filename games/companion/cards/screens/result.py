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

    def rematch(self) -> None:
        players = self.game.players
        self.app.store.put_match(MANIFEST.key, fresh(players, self.app.dice.below(players)))
        self.app.go(routes.draw)
