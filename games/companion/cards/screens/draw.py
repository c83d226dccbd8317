"""Who starts? The seat is drawn and saved already; the light runs round the table until it gets there."""

from __future__ import annotations

from games.companion.bases.mode import FACES, Mode
from games.companion.cards import MANIFEST
from games.companion.cards.game import Tally
from lib.core.keys import A, B
from lib.core.sound import CLICK, HAPPY
from lib.languages import _
from lib.play.handover import Handover
from lib.ui.colours import GREEN
from lib.ui.fonts import TITLE_HEIGHT
from lib.ui.kit import LEGEND_Y, WIDTH, rect
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HOPS = 8


class Draw(Mode):
    """A or B goes on to the game."""

    name = "cards-draw"
    legend = _("[A]play [START]pause")
    manifest, model = MANIFEST, Tally

    def build(self) -> None:
        page(self.group, _("Who starts?"))
        rect(self.group, GREEN, 0, TITLE_HEIGHT, WIDTH, LEGEND_Y - TITLE_HEIGHT)
        self._card = Handover(self.group, 50, 32, 60, 70, 4, FACES)
        self.app.animate(self._run_round())

    def paint(self) -> None:
        seat = self._seat
        self._card.show(seat, self.names[seat], self._words, self.faces[seat])
        self.app.lights.turn(seat, self.game.players)

    def _run_round(self) -> Iterator[int]:
        for hop in range(HOPS):
            self._seat, self._words = (self.game.seat + hop - HOPS) % self.game.players, "?"
            self.paint()
            self.app.sound.play(CLICK)
            yield 50 + 15 * hop
        self._seat, self._words = self.game.seat, _("starts!")
        self.paint()
        self.app.sound.play(HAPPY)

    def key(self, key: int) -> None:
        if key in (A, B):
            self.turn_to("play")
