"""Who starts? The seat is drawn and saved already; the light runs round the table until it gets there."""

from __future__ import annotations

from games.companion.cards.screens.cards_page import CardsPage
from lib.core.keys import A, B
from lib.core.sound import CLICK, HAPPY
from lib.play.handover import Handover
from lib.play.seat_look import face_art
from lib.ui.colours import GREEN
from lib.ui.fonts import TITLE_HEIGHT
from lib.ui.kit import LEGEND_Y, WIDTH, rect
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.companion.bases.page import Kept

HOPS = 8


class Draw(CardsPage):
    """A or B goes on to the game."""

    name = "cards-draw"
    legend = "[A]play [START]pause"

    def enter(self, kept: Kept | None = None) -> None:
        super().enter(kept)
        if self.reopens:
            self.app.animate(self._run_round())

    def build(self) -> None:
        page(self.group, "Who starts?")
        rect(self.group, GREEN, 0, TITLE_HEIGHT, WIDTH, LEGEND_Y - TITLE_HEIGHT)
        self._card = Handover(self.group, 50, 32, 60, 70, 4, face_art(self.faces))

    def _show(self, seat: int, words: str) -> None:
        self._card.show(seat, self.names[seat], words, self.faces[seat])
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

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.go(self.route())
