"""What the last pages of all modes share: the winners, their lights, and the way back to the figures."""

from __future__ import annotations

from lib.page import page
from games.companion.mode import FINISH, Mode
from lib.keys import A, B
from lib.lights import HUES
from lib.score_table import verdict
from lib.sound import FANFARE
from lib.words import note_line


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
        app.lights.blink(HUES[winners[0]], 3)
        app.sound.play(FANFARE)

    def draw(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        self.app.lights.winners(self.game.winners(), self.game.players)

    def key(self, key: int) -> None:
        if key == A:
            self.resume(FINISH)
        elif key == B:
            self.turn_to(self.figures)
