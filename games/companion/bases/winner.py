"""The last page of every mode: the winners and the totals, and the one way into the results."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.page import Page
from games.companion.views.scoreboard import Scoreboard
from lib.core.keys import SELECT, A, B
from lib.core.sound import FANFARE
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, drop, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class Winner(Page):
    """A finishes the game, and B goes back to it. Where it has a scoring table, a direction turns to that."""

    page = "result"
    legend = "[A]finish [B]back to the game"
    figures = "play"  # the page that B opens
    solo_title = "Well played!"
    has_table = shows_table = False

    def build(self) -> None:
        game, group, winners = self.game, self.group, self.game.winners()
        self.help = ""  # or else Quit would leave a game that is over out of the results
        self._title = verdict(self.names, winners) if game.players > 1 else self.solo_title
        party = Party(group, winners, self.faces, self._title, self.remark())
        rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        self._note = note_line(group)
        layer(group)
        self.app.animate(party.frames(self.app, FANFARE))

    def remark(self) -> str:
        """What the party says below the winner's name."""
        return points_text(self.game.totals()[self.game.winners()[0]])

    def paint(self) -> None:
        drop(self.group)
        if self.shows_table:
            self.draw_table(layer(self.group))
        else:
            Scoreboard(layer(self.group), self.names, self.faces, HEIGHT, NOTE_Y).show(self.game.totals())
        self._note.show(
            "All correct? " + ("[<>]totals" if self.shows_table else "[<>]details" * self.has_table)
        )

    def draw_table(self, group: Group) -> None:
        raise NotImplementedError

    def key(self, key: int) -> None:
        if key == A:
            self.finish()
        elif key == B:
            self.go_back()
        elif key > SELECT and self.has_table:
            self.shows_table = not self.shows_table
            self.paint()

    def go_back(self) -> None:
        self.turn_to(self.figures)

    def finish(self) -> None:
        game, seating = self.game, (self.names, self.faces)
        self.app.go(
            routes.finished, self.manifest, self._title, seating, game.totals(),
            game.label, game.lowest_wins, self.rematch(),
        )  # fmt: skip

    def rematch(self) -> bytes:
        """The save of a fresh game for the same table."""
        raise NotImplementedError
