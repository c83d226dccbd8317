"""What the final screens of all games share: recording the result, the fanfare, and playing again."""

from __future__ import annotations

from lib.keys import A, B
from lib.lights import HUES
from lib.match import HINTED, Match
from lib.results import finish_match, last_log
from lib.screen import Screen
from lib.seats import seat_names
from lib.sound import FANFARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Ending(Screen):
    """A plays again with the same set-up, and B goes home."""

    legend = "[A]play again [B]home"
    save_key = package = ""
    rules: Callable[[int, bytes], Any]

    def enter(self) -> None:
        app, key = self.app, self.save_key
        just_ended = app.store.get(key)  # otherwise it is on record already, and is only shown again
        match = Match(self.rules, just_ended or last_log(app.store, key))
        self.log = bytes(match.log)
        self._fresh_log = bytes((self.log[0] & ~HINTED,)) + self.log[1 : match.start]
        self.build(match, seat_names(app.store, match.seats))
        winners = match.state.winners()
        app.lights.winners(winners, len(match.seats))
        app.guard()
        if just_ended:
            finish_match(app.store, key, match.state.scores())
            app.lights.blink(HUES[winners[0]], 3)
            app.sound.play(FANFARE)
        self.reopens_as = self.package + ".scores"

    def build(self, match: Match, names: list[str]) -> None:
        raise NotImplementedError

    def key(self, key: int) -> None:
        if key == A:
            self.app.store.put_match(self.save_key, self._fresh_log)
            self.app.go(self.package + ".play")
        elif key == B:
            self.app.home()
