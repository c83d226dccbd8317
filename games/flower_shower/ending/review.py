"""Was it luck? For each person who played: the sum, the chart, and then the costliest slips."""

from __future__ import annotations

from games.flower_shower.ending.chart import draw_review
from games.flower_shower.ending.luck import Review
from games.flower_shower.views.progress import Progress
from lib.core.keys import LEFT, RIGHT, A, B, down
from lib.languages import _
from lib.match import HUMAN, read_setup
from lib.people.seating import Seating
from lib.route import route
from lib.ui.colours import SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import SEAT
from lib.ui.kit import CENTRED, ICONS, Text, drop, layer, put, sprite
from lib.ui.page import page
from lib.ui.screen import Screen


class ReviewScreen(Screen):
    """A or right turns to the slips and then to the next person, up and down change person, B leaves."""

    def enter(self, log: bytes) -> None:
        seats = read_setup(log)[0]
        self._names = Seating(self.app.store, seats, "last").names
        self._reviews = [Review(log, seat) for seat, kind in enumerate(seats) if kind == HUMAN]
        page(self.group, _("Was it luck?"))
        self._badge = sprite(self.group, ICONS, SEAT, 3, 3)
        self._note = note_line(self.group)
        layer(self.group)
        self._open(0)

    def _open(self, index: int) -> None:
        self._index, self._review = index, self._reviews[index]
        self._study: Progress | None = None
        review = self._review
        put(self._badge, 0, SEAT + review.seat)
        drop(self.group)
        body = layer(self.group)
        if review.progress < 100:
            self.name, self.legend = "flower-review-wait", _("[B]back")
            title = _("{name}'s game").format(name=self._names[review.seat])
            Text(body, 2, 42, title, 26, align=CENTRED, font=BIG)
            self._note.show(_("Looking at every move..."))
            self._study = Progress(body, 60, SEATS[review.seat], review.study(), lambda: review.progress)
            self.app.after(0)
            return
        draw_review(body, review, self._names[review.seat])
        self._note.show(_("Par is a good player's score"))
        onward = _("[A]next") if index + 1 < len(self._reviews) else _("[A]done")
        keys = [_("[A]slips") if review.worst else onward, _("[B]back")]
        self.name, self.legend = "flower-review", " ".join(keys + [_("[^]player")] * (len(self._reviews) > 1))

    def tick(self) -> None:
        if self._study and self._study.advance(self.app):
            self._open(self._index)

    def key(self, key: int) -> None:
        if key == B:
            self.app.pop()
        elif self._study is not None:
            pass
        elif key in (A, RIGHT):
            if self._review.worst:
                self.app.push(
                    route("games.flower_shower.ending.slips.Slips"), self._review, self._next_person
                )
            else:
                self._next_person()
        elif len(self._reviews) > 1 and (down(key) or key == LEFT):
            self._open((self._index + (down(key) or -1)) % len(self._reviews))

    def _next_person(self) -> None:
        if self._index + 1 < len(self._reviews):
            self._open(self._index + 1)
        else:
            self.app.pop()

    def uncovered(self) -> None:
        if self._study is None:
            self._open(self._index)
        else:
            self.app.after(0)  # a warning came between two slices of the study
