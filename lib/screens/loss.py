"""Asks before anything that cannot be undone. No run of taps can say yes."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.core.sound import SAD
from lib.languages import _
from lib.ui.colours import CREAM, RED, WHITE
from lib.ui.fonts import BIG, TITLE_HEIGHT
from lib.ui.hold import HoldBar
from lib.ui.kit import CENTRED, LEGEND_Y, SMALL, WIDTH, Text, rect
from lib.ui.page import message
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Loss(Screen):
    """Holding A until the bar is full says yes, and B says no."""

    name = "loss"

    def enter(self, title: str, text: str, verb: str, on_yes: Callable[[], None]) -> None:
        group = self.group
        rect(group, CREAM, 0, 0, WIDTH, LEGEND_Y)
        rect(group, RED, 0, 0, WIDTH, TITLE_HEIGHT)
        Text(group, 2, 2, title, 26, WHITE, CENTRED, BIG)
        self._bar = HoldBar(self.app, group, 26)
        message(group, text, 5, 66, 30, SMALL)
        self.legend, self._on_yes = _(" Hold[A]{verb} [B]keep").format(verb=verb), on_yes

    def key(self, key: int) -> None:
        if key == A:
            self.tick()
        elif key == B:
            self.app.pop()

    def tick(self) -> None:
        if self._bar.fill():
            self.app.sound.play(SAD)
            self.app.answer(self._on_yes)
