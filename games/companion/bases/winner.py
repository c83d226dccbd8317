"""The last page of every mode: the winners and the totals, and the one way into the results."""

from __future__ import annotations

from games.companion.bases.page import Page
from games.companion.views.scoreboard import Scoreboard
from lib.core.keys import SELECT, A, B
from lib.core.sound import FANFARE, HAPPY
from lib.people import routes as people_routes
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, drop, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.people.recording import News


class Winner(Page):
    """A finishes the game and B goes back to it. Afterwards A starts a rematch, B goes home and SELECT
    corrects a figure. Where a game has a scoring table, a direction turns to it and back."""

    page = "result"
    legend = "[A]finish [B]back to the game"
    figures = "play"  # the page that B opens
    solo_title = "Well played!"
    has_table = False
    shows_table = False
    _result = -1  # its number, once it is finished

    def build(self) -> None:
        game, group, winners = self.game, self.group, self.game.winners()
        self.help = ""  # or else Quit would leave a game that is over out of the results
        title = verdict(self.names, winners) if game.players > 1 else self.solo_title
        party = Party(group, winners, self.faces, title, self.remark())
        rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        self._note = note_line(group)
        self._draw(layer(group))
        self.app.animate(party.frames(self.app, FANFARE))

    def remark(self) -> str:
        """What the party says below the winner's name."""
        return points_text(self.game.totals()[self.game.winners()[0]])

    def _draw(self, group: Group) -> None:
        if self.shows_table:
            self.draw_table(group)
        else:
            Scoreboard(group, self.names, self.faces, HEIGHT, NOTE_Y).show(self.game.totals())

    def draw_table(self, group: Group) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        more = "[<>]totals" if self.shows_table else "[<>]details" * self.has_table
        self._note.show(("All correct? " if self._result < 0 else "Kept in Results. ") + more)
        self.app.lights.winners(self.game.winners(), self.game.players)

    def key(self, key: int) -> None:
        if key > SELECT and self.has_table:
            self.shows_table = not self.shows_table
            drop(self.group)
            self._draw(layer(self.group))
            self.paint()
        elif self._result >= 0:
            self._after_the_end(key)
        elif key == A:
            self.finish()
        elif key == B:
            self.go_back()

    def go_back(self) -> None:
        self.turn_to(self.figures)

    def finish(self) -> None:
        app = self.app
        self._result, news = app.briefly(self._record)
        app.playing, self.reopens = None, False  # no save is left to come back to
        self.name, self.legend = "finished", "[A]rematch[SELECT]correct[B]home"
        self.paint()
        app.sound.play(HAPPY)
        if news:
            app.push(people_routes.good_news, self.manifest.file(""), news)

    def _record(self) -> tuple[int, list[News]]:
        from games.companion.finished import finish

        return finish(self.app.store, self.manifest.key, self.game)

    def _after_the_end(self, key: int) -> None:
        if key == A:
            self.rematch()
        elif key == B:
            self.app.home()
        elif key == SELECT and self.manifest.correct:
            self.app.go(self.manifest.correct, self._result)

    def rematch(self) -> None:
        """Save a fresh game for the same table, and open it."""
        raise NotImplementedError
