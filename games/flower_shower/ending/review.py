"""Was it luck? For each person who played: the sum, the chart, and then the costliest slips."""

from __future__ import annotations

from games.flower_shower.ending.chart import draw_review
from games.flower_shower.ending.luck import Review
from lib.core.keys import LEFT, RIGHT, A, B, down
from lib.match import HUMAN, read_setup
from lib.people.seating import Seating
from lib.route import route
from lib.ui.colours import SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import SEAT
from lib.ui.kit import CENTRED, ICONS, Text, drop, layer, panel, put, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BAR, _FULL_BAR_MS = 120, 300


class ReviewScreen(Screen):
    """A or right turns to the slips and then to the next person, up and down change person, B leaves."""

    def enter(self, log: bytes) -> None:
        seats = read_setup(log)[0]
        self._names = Seating(self.app.store, seats, "last").names
        self._reviews = [Review(log, seat) for seat, kind in enumerate(seats) if kind == HUMAN]
        page(self.group, "Was it luck?")
        self._badge = sprite(self.group, ICONS, SEAT, 3, 3)
        self._note = note_line(self.group)
        layer(self.group)
        self._open(0)

    def _open(self, index: int) -> None:
        self._index, self._review = index, self._reviews[index]
        self._study: Iterator[None] | None = None
        review = self._review
        put(self._badge, 0, SEAT + review.seat)
        drop(self.group)
        body = layer(self.group)
        if review.progress < 100:
            self.name, self.legend = "flower-review-wait", "[B]back"
            Text(body, 2, 42, self._names[review.seat] + "'s game", 26, align=CENTRED, font=BIG)
            panel(body, WHITE, 19, 60, _BAR + 2, 10)
            self._bar = rect(body, SEATS[review.seat], 20, 61, 1, 8)
            self._note.show("Looking at every move...")
            self._study = review.study()
            self.app.after(0)
            return
        draw_review(body, review, self._names[review.seat])
        self._note.show("Par is a good player's score")
        more = "slips" if review.worst else "next" if index + 1 < len(self._reviews) else "done"
        self.name = "flower-review"
        self.legend = f"[A]{more} [B]back" + (" [^]player" if len(self._reviews) > 1 else "")

    def tick(self) -> None:
        if self._study is None:
            return
        for _ in self._study:
            width = max(1, self._review.progress // 5 * 5 * (_BAR - 1) // 100)  # in steps of 5%
            if self._bar.width != width:
                self._bar.width = width
            self.app.after(0)
            return
        if self._bar.width < _BAR:
            self._bar.width = _BAR
            self.app.after(_FULL_BAR_MS)
        else:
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
