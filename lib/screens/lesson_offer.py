"""Comes once, between the first set-up of a game and its first turn."""

from __future__ import annotations

from lib.core.keys import START, A, B
from lib.languages import _
from lib.ui.colours import AQUA, GREEN, NAVY, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, LEGEND_Y, WIDTH, Text, layer, load_art, rect, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest


class LessonOffer(Screen):
    """A takes the lesson, and B or START goes straight to the game."""

    name = "lesson-offer"
    legend = _("[A]show me [B]just play")

    def enter(self, game: Manifest) -> None:
        self._game, group = game, self.group
        rect(group, AQUA, 0, 0, WIDTH, 80)
        rect(group, GREEN, 0, 80, WIDTH, LEGEND_Y - 80)
        Text(layer(group, 2, 2, 2), 0, 0, _("First time?"), 13, NAVY, CENTRED, BIG)
        sprite(layer(group, 56, 33, 3), load_art(game.icon()), 0, 0, 0)
        Text(group, 2, 86, _("Try a few turns with me."), 26, WHITE, CENTRED, BIG)
        Text(group, 2, 100, _("Then your game begins."), 26, WHITE, CENTRED, BIG)

    def key(self, key: int) -> None:
        if key == A and self._game.lesson:
            self.app.go(self._game.lesson, True)
        elif key in (A, B, START):
            self.app.play(self._game)
