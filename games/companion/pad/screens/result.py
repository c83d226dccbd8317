"""The pad's winners."""

from __future__ import annotations

from games.companion.pad.scoring.score_pad import fresh
from games.companion.pad.screens.pad_page import PadPage
from games.companion.parts.podium import LEGEND, Podium
from games.companion.parts.trail import Trail
from lib.core.keys import A, B


class PadResult(PadPage):
    """A finishes the game, and B goes back to it. Where a score has ended the game, B takes that back."""

    name, page, legend = "pad-result", "result", LEGEND

    def build(self) -> None:
        game, self.trail = self.game, Trail(self)
        self.help = ""  # or else Quit would leave a game that is over out of the results
        if game.is_over():
            self.legend = "[A]finish [B]" + ("undo" if self.trail.can_undo() else "correct a score")
        self._podium = Podium(
            self, None, "Well played!", "Down to 0" * (game.counts_down and 0 in game.totals())
        )

    def paint(self) -> None:
        self._podium.paint()

    def key(self, key: int) -> None:
        game = self.game
        if key == A:
            rematch = fresh(game.players, game.rules, (game.first + 1) % game.players)
            self._podium.finish(rematch, game.label, game.lowest_wins)
        elif key == B and game.is_over() and self.trail.can_undo():
            self.undo()
        elif key == B:
            self.turn_to("history" if game.is_over() else "scores")
