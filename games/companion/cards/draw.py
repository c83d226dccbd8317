"""Who starts? The seat is drawn and saved already; the light runs round the table until it gets there."""

from __future__ import annotations

from lib.page import page
from games.companion.cards.game import Tally
from games.companion.mode import Mode
from lib.colours import GREEN
from lib.keys import A, B
from lib.kit import LEGEND_Y, WIDTH, rect
from lib.seats import Handover
from lib.sound import CLICK, HAPPY
from lib.words import TITLE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HOPS = 8


class Draw(Mode):
    """A or B goes on to the game."""

    name = "cards-draw"
    legend = "[A]play [START]menu"
    model = Tally

    def enter(self) -> None:
        super().enter()
        self.app.animate(self._run_round())

    def build(self) -> None:
        page(self.group, "Who starts?")
        rect(self.group, GREEN, 0, TITLE_HEIGHT, WIDTH, LEGEND_Y - TITLE_HEIGHT)
        self._card = Handover(self.group, 36, 23, 88, 90, 5)

    def _show(self, seat: int, words: str) -> None:
        self._card.show(seat, self.app.store.seat_name(seat), words)
        self.app.lights.turn(seat, self.game.players)

    def paint(self) -> None:
        self._show(self.game.seat, "starts!")

    def _run_round(self) -> Iterator[int]:
        for hop in range(HOPS):
            self._show((self.game.seat + hop - HOPS) % self.game.players, "?")
            self.app.sound.play(CLICK)
            yield 50 + 15 * hop
        self.paint()
        self.app.sound.play(HAPPY)
        self.app.guard()

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.go(Tally.PACKAGE + ".play")


SCREEN = Draw
