"""A game that has just been finished. The game's own code is gone by now, which leaves room to record it."""

from __future__ import annotations

from games.companion.results import finish
from games.companion.screens.working import GLANCE_MS, Working
from games.companion.views.scoreboard import Scoreboard
from lib.core.keys import SELECT, A, B
from lib.core.sound import HAPPY
from lib.people import routes
from lib.ui.fonts import TITLE_HEIGHT, note_line
from lib.ui.icons import CROWN
from lib.ui.kit import ICONS, NOTE_Y
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.manifest import Manifest
    from lib.people.recording import News


class Finished(Working):
    """A starts a rematch, SELECT corrects a figure, and B goes home."""

    name = "finished"
    legend = "[A]rematch[SELECT]correct[B]home"

    def enter(
        self, manifest: Manifest, title: str, seating: tuple[list[str], list[int]], totals: list[int],
        label: str, lowest_wins: bool, rematch: bytes,
    ) -> None:  # fmt: skip
        self._manifest, self._rematch = manifest, rematch
        self._news: list[News] = []
        page(self.group, title, ICONS, CROWN)
        Scoreboard(self.group, seating[0], seating[1], TITLE_HEIGHT, NOTE_Y).show(totals)
        self._note = note_line(self.group, "Saving...")
        recording = finish(self.app.store, manifest.key, totals, label, lowest_wins, self._on_record)
        self.work(recording, self._confirm())

    def _confirm(self) -> Iterator[int]:
        yield 0
        self.app.store.journal.tidy("")  # or the next screen would wait for it
        yield GLANCE_MS
        self._note.show("Kept in Results.")
        self.app.sound.play(HAPPY)
        yield GLANCE_MS
        self._tell_news()

    def _on_record(self, number: int, news: list[News]) -> None:
        self._number, self._news = number, news
        self.app.playing = None  # no game is left to come back to

    def _tell_news(self) -> None:
        if self._news:
            self.app.push(routes.good_news, self._manifest.file(""), self._news)

    def uncovered(self) -> None:
        self._news = []
        super().uncovered()

    def key(self, key: int) -> None:
        self.hurry(lambda: self._answer(key))

    def _answer(self, key: int) -> None:
        app, manifest = self.app, self._manifest
        if self._news:
            self._tell_news()
        elif key == A:
            app.store.put_match(manifest.key, self._rematch)
            app.play(manifest)
        elif key == B:
            app.home()
        elif key == SELECT and manifest.correct:
            app.go(manifest.correct, self._number)
