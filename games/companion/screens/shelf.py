"""The home menu's card for the boxed games: a shelf of the ways in which the device can help."""

from __future__ import annotations

from games.companion import cards, paper
from lib.core.keys import A, B, down
from lib.languages import _
from lib.route import route
from lib.ui.colours import BROWN, CREAM, NAVY, SAND, YELLOW
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.kit import LEGEND_Y, WIDTH, Text, layer, load_art, panel, place, rect, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.screen import Route

# Title, what it does, its picture, and its screen.
SHELF: tuple[tuple[str, str, str, Route[[]]], ...] = (
    (_("Flower Shower"), _("Dice for paper sheets"), paper.MANIFEST.icon(), paper.MANIFEST.setup),
    (_("Ouch!"), _("Tally for real cards"), cards.MANIFEST.icon(), cards.MANIFEST.setup),
    (
        _("Are the dice fair?"),
        _("See how they fell"),
        "/games/companion/fair/art/icon",
        route("games.companion.fair.chart.Chart"),
    ),
)
PITCH = 39


class Shelf(Screen):
    """Up and down choose, A opens, and B goes home."""

    name = "boxed-games"
    legend = _("[A]open [^]move [B]home")
    reopens = True

    def enter(self, index: int = 0) -> None:
        group = self.group
        rect(group, SAND, 0, 0, WIDTH, LEGEND_Y)
        self._frame = Frame(group)
        for at in range(len(SHELF)):
            panel(group, CREAM, 2, 2 + at * PITCH, WIDTH - 4, PITCH - 3)
        self._mark = rect(group, YELLOW, 0, 0, 1, 1)
        for at, (title, about, picture, _screen) in enumerate(SHELF):
            y = 2 + at * PITCH
            sprite(layer(group, 6, y + 2, 2), load_art(picture), 0, 0, 0)
            Text(group, 43, y + 5, title, colour=NAVY, font=BIG)
            Text(group, 43, y + 19, about, colour=BROWN)
        self._index = index
        self._paint()

    def bookmark(self) -> tuple[int]:
        return (self._index,)

    def _paint(self) -> None:
        y = 2 + self._index * PITCH
        self._frame.around(2, y, WIDTH - 4, PITCH - 3)
        place(self._mark, WIDTH - 9, y + 1, 6, PITCH - 5)

    def key(self, key: int) -> None:
        if key == A:
            self.app.visit(SHELF[self._index][3])
        elif key == B:
            self.app.home()
        elif down(key):
            self._index = (self._index + down(key)) % len(SHELF)
            self._paint()
