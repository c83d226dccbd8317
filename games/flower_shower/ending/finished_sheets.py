"""The sheets of a game that has ended."""

from __future__ import annotations

from games.flower_shower.rules import FlowerShower
from games.flower_shower.views.desk import Desk
from lib.core.keys import across, down
from lib.languages import _, ngettext
from lib.match import Match
from lib.people.seating import Seating
from lib.ui.screen import Screen


class FinishedSheets(Screen):
    """The directions choose a seat, and any other key goes back."""

    name = "flower-finished-sheets"

    def enter(self, log: bytes) -> None:
        match = Match(FlowerShower, log)
        self._state = state = match.state
        seating = Seating(self.app.store, match.seats, "last")
        self._desk = Desk(self.group, state, seating.names, seating.faces)
        self.legend = _("[<>]other sheet [B]back") if state.players > 1 else _("[B]back")
        self._show(state.winners()[0])

    def _show(self, seat: int) -> None:
        self._seat, state = seat, self._state
        self._desk.show(state, seat, state.garden.turns)
        self._desk.dice.show(state, seat)
        score = state.sheets[seat].score
        words = ngettext("{name}'s sheet: {count} point", "{name}'s sheet: {count} points", score)
        self._desk.say(words.format(name=self._desk.names[seat], count=score))

    def key(self, key: int) -> None:
        if step := across(key) + down(key):
            self._show((self._seat + step) % self._state.players)
        else:
            self.app.pop()
