"""The last page of a mode written for release 1.0, which keeps no results. Ours are in winner.py."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from lib.core.keys import A, B
from lib.play.score_table import verdict
from lib.ui.fonts import note_line
from lib.ui.page import page


class Result(Mode):
    """A finishes, and B goes back to correct a figure."""

    page = "result"
    legend = "[A]finish [B]correct a figure"
    figures = "play"  # the page that B opens
    solo_title = ""

    def build(self) -> None:
        app, players, winners = self.app, self.game.players, self.game.winners()
        self.names = [app.store.seat_name(seat) for seat in range(players)]
        page(self.group, verdict(self.names, winners) if players > 1 else self.solo_title)
        self.draw()
        note_line(self.group, "Miscounted? Go back with B.")
        self.celebrate(winners)

    def draw(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        self.app.lights.winners(self.game.winners(), self.game.players)

    def key(self, key: int) -> None:
        if key == A:
            self.finish()
        elif key == B:
            self.turn_to(self.figures)
