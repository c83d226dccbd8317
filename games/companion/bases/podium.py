"""The last page of a boxed game: the winners, and below them the totals or a scoring table."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.mode import Mode
from games.companion.views.scoreboard import draw_totals
from lib.core.keys import SELECT, A, B
from lib.core.sound import FANFARE
from lib.languages import _
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, drop, layer, rect


class Podium(Mode):
    """A finishes the game, B goes back to its figures, and a direction turns to the scoring table.

    The game has `totals()`, `winners()`, a `label`, and `rematch()`: the save of the table's next game.
    """

    page, legend = "result", _("[A]finish [B]back to the game")

    def build(self) -> None:
        game, group, winners = self.game, self.group, self.game.winners()
        self.help = ""  # or else Quit would leave a game that is over out of the results
        self._shows_table = game.players == 1  # which has the rating
        self._title = verdict(self.names, winners) if game.players > 1 else _("The garden is done!")
        party = Party(group, winners, self.faces, self._title, points_text(game.totals()[winners[0]]))
        rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        self._note = note_line(group)
        layer(group)
        self.app.animate(party.frames(self.app, FANFARE))

    def draw_table(self, top: int) -> None:
        """In a new layer."""
        raise NotImplementedError

    def paint(self) -> None:
        drop(self.group)
        if self._shows_table:
            self.draw_table(HEIGHT)
        else:
            draw_totals(layer(self.group), self.names, self.faces, self.game.totals(), HEIGHT, NOTE_Y)
        self._note.show(_("All correct? [<>]totals") if self._shows_table else _("All correct? [<>]details"))

    def key(self, key: int) -> None:
        game = self.game
        if key == A:
            outcome = game.totals(), game.winners(), game.label, False
            self.app.go(routes.finished, self.manifest, self._title, outcome, game.rematch())
        elif key == B:
            self.turn_to(game.PAGES[-2])
        elif key > SELECT:
            self._shows_table = not self._shows_table
            self.paint()
