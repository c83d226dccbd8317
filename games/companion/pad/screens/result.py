"""The pad's winners."""

from __future__ import annotations

from games.companion.bases.winner import Winner
from games.companion.pad import MANIFEST, routes
from games.companion.pad.scoring.house_rules import DOWN_TO_ZERO
from games.companion.pad.scoring.score_pad import ScorePad, fresh


class PadResult(Winner):
    """Where a score has ended the game, B takes it back."""

    name = "pad-result"
    manifest, model, pages = MANIFEST, ScorePad, routes.PAGES
    game: ScorePad

    def build(self) -> None:
        if self.game.is_over():
            self.legend = "[A]finish [B]" + ("undo" if self.trail else "correct a score")
        super().build()

    def remark(self) -> str:
        rules = self.game.rules
        return "Down to 0" if rules.goal == DOWN_TO_ZERO and 0 in self.game.totals() else super().remark()

    def go_back(self) -> None:
        if self.game.is_over() and self.trail:
            self.undo()
        else:
            self.turn_to("history" if self.game.is_over() else "scores")

    def rematch(self) -> bytes:
        """The next seat begins."""
        game = self.game
        return fresh(game.players, game.rules, (game.first + 1) % game.players)
