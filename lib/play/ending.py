"""What the final screens of all games share: recording the result, the fanfare, and playing again."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.game import NOBODY
from lib.match import Match
from lib.people.roster import read_table
from lib.people.seating import Seating
from lib.play.in_play import InPlay
from lib.saves.results import finish_match, last_log


class Ending(InPlay):
    """A plays again with the same set-up, and B goes home."""

    legend = "[A]play again [B]home"

    def read(self, saved: bytes | bytearray) -> None:
        self._just_ended = bool(saved)  # otherwise it is on record already, and is only shown again
        self.match = Match(self.manifest.load_rules(), saved or last_log(self.app.store, self.manifest.key))
        if self.match.state.actor != NOBODY:
            raise ValueError

    def source(self) -> str:
        return self.manifest.key if self._just_ended else "last"

    def begin(self) -> None:
        app, match = self.app, self.match
        self.help = ""  # nothing is left to pause
        self.log = bytes(match.log)
        self.seating = Seating(app.store, match.seats, self.source())
        self.build(match, self.seating.names)
        winners = match.state.winners()
        app.lights.winners(winners, len(match.seats))
        if self._just_ended:
            app.store.put("last-table", read_table(app.store, self.manifest.key))
            finish_match(app.store, self.manifest.key, match.state.scores())
            self.celebrate(winners)

    def build(self, match: Match, names: list[str]) -> None:
        raise NotImplementedError

    def key(self, key: int) -> None:
        if key == A:
            self.app.store.put_match(self.manifest.key, self.match.rematch())
            self.app.play(self.manifest)
        elif key == B:
            self.app.home()
