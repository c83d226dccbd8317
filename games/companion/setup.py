"""The home menu's card for the boxed games: a shelf of the ways in which the device can help."""

from __future__ import annotations

from lib.colours import BROWN, CREAM, NAVY, RED, SAND, YELLOW
from lib.keys import A, B, down
from lib.kit import LEGEND_Y, WIDTH, Text, layer, load_art, panel, recolour, rect, sprite
from lib.screen import Screen
from lib.words import BIG

# Title, what it does, the folder of its picture, and its screen.
SHELF = (
    ("Flower Shower", "Dice for paper sheets", "flower_shower", "paper.setup"),
    ("Ouch!", "Tally for real cards", "ouch", "cards.setup"),
    ("Are the dice fair?", "See how they fell", "companion/fair", "fair.chart"),
)
PITCH = 39


class Shelf(Screen):
    """Up and down choose, A opens, and B goes home."""

    name = "boxed-games"
    legend = "[A]open [^]move [B]home"

    def enter(self) -> None:
        group = self.group
        rect(group, SAND, 0, 0, WIDTH, LEGEND_Y)
        self._frame = rect(group, RED, 0, 0, WIDTH, PITCH + 1)
        self._papers = []
        for at, (title, about, folder, _) in enumerate(SHELF):
            y = 2 + at * PITCH
            self._papers.append(panel(group, CREAM, 2, y, WIDTH - 4, PITCH - 3))
            sprite(layer(group, 6, y + 2, 2), load_art(f"/games/{folder}/art/icon"), 0, 0, 0)
            Text(group, 43, y + 5, title, colour=NAVY, font=BIG)
            Text(group, 43, y + 19, about, colour=BROWN)
        self._index = 0
        self._paint()

    def _paint(self) -> None:
        self._frame.y = self._index * PITCH
        for at, paper in enumerate(self._papers):
            recolour(paper, YELLOW if at == self._index else CREAM)

    def key(self, key: int) -> None:
        if key == A:
            self.app.push("games.companion." + SHELF[self._index][3])
        elif key == B:
            self.app.home()
        elif down(key):
            self._index = (self._index + down(key)) % len(SHELF)
            self._paint()


SCREEN = Shelf
