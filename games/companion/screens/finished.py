"""Puts a game into the results, and offers the next."""

from __future__ import annotations

from games.companion.parts.results import finish
from games.companion.parts.storing import put_in_play
from games.companion.views.scoreboard import draw_totals
from lib.core.keys import SELECT, A, B
from lib.core.sound import HAPPY
from lib.languages import _
from lib.people import routes
from lib.people.seating import Seating
from lib.ui.fonts import TITLE_HEIGHT, note_line
from lib.ui.icons import CROWN
from lib.ui.kit import ICONS, NOTE_Y
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.parts.results import Outcome
    from lib.manifest import Manifest

_NEWS_AFTER_MS = 600


class Finished(Screen):
    """A starts a rematch, SELECT corrects a figure, and B goes home. Any news is told first."""

    name = "finished"
    legend = _("[A]rematch[SELECT]correct[B]home")

    def enter(self, manifest: Manifest, title: str, outcome: Outcome, rematch: bytes) -> None:
        app, self._manifest, self._rematch = self.app, manifest, rematch
        table = Seating(app.store, bytes(len(outcome[0])), manifest.key)
        page(self.group, title, ICONS, CROWN)
        draw_totals(self.group, table.names, table.faces, outcome[0], TITLE_HEIGHT, NOTE_Y)
        note_line(self.group, _("Kept in Results."))
        self._number, self._news = finish(app.store, manifest, outcome)
        app.playing = None  # no game is left to come back to
        app.sound.play(HAPPY)
        app.after(_NEWS_AFTER_MS)

    def tick(self) -> None:
        if self._news:
            self.app.push(routes.good_news, self._manifest.file(""), self._news)
            self._news = []

    def key(self, key: int) -> None:
        app, manifest = self.app, self._manifest
        if self._news:
            self.tick()
        elif key == A:
            put_in_play(app.store, manifest, [self._rematch])
            app.play(manifest)
        elif key == B:
            app.home()
        elif key == SELECT and manifest.correct:
            app.go(manifest.correct, self._number)
