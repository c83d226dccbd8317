"""The last ten results."""

from __future__ import annotations

from lib.core.keys import A, B, across, down
from lib.game import leaders
from lib.saves.results import read_results
from lib.ui.colours import SAND, SEATS
from lib.ui.fonts import note_line
from lib.ui.icons import CROWN, SEAT
from lib.ui.kit import CENTRED, ICONS, WIDTH, Text, drop, layer, load_art, rect, sprite
from lib.ui.page import message, page
from lib.ui.screen import Screen

PER_PAGE, PITCH, COLUMN = 5, 15, 26


class Results(Screen):
    """The directions turn the page, and A or B goes back."""

    name = "results"
    legend = "[B]back"

    def enter(self) -> None:
        group = self.group
        self._results = read_results(self.app.store)
        page(group, "Latest results", load_art("/lib/art/cards"))
        if not self._results:
            sprite(layer(group, 68, 30, 2), ICONS, CROWN, 0, 0)
            message(group, "Finish a game, and its scores will be here.", 5, 62, 25)
            return
        for seat in range(max(len(scores) for _, scores in self._results)):
            sprite(group, ICONS, SEAT + seat, 35 + seat * COLUMN, 19)
        self._note = note_line(group)
        if len(self._results) > PER_PAGE:
            self.legend = "[^]more [B]back"
        layer(group)
        self._list(0)

    def _list(self, first: int) -> None:
        self._first = first
        drop(self.group)
        rows, pictures = layer(self.group), {}
        for game in self.app.menu:
            if any(game.key == result[0] for result in self._results):
                pictures[game.key] = load_art(game.icon())
        shown = self._results[first : first + PER_PAGE]
        for row, (key, scores) in enumerate(shown):
            y = 31 + row * PITCH
            rect(rows, SAND, 0, y, WIDTH, 1)
            if key in pictures:
                sprite(rows, pictures[key], 0, 6, y)
            for seat, score in enumerate(scores):
                x = 29 + seat * COLUMN
                if len(scores) > 1 and seat in leaders(scores):
                    rect(rows, SEATS[seat], x, y + 2, COLUMN - 2, PITCH - 3)
                Text(rows, x + 2, y + 3, str(score) if -999 <= score <= 9999 else "?", 4, align=CENTRED)
        self._note.show(f"{first + 1} to {first + len(shown)} of {len(self._results)}, latest first")

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.pop()
        elif (across(key) or down(key)) and len(self._results) > PER_PAGE:
            self._list(PER_PAGE - self._first)
