"""What the final screens of all games share: recording the result, the fanfare, and playing again."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.game import NOBODY
from lib.languages import _
from lib.match import Match
from lib.people import routes
from lib.people.seating import Seating
from lib.play.in_play import InPlay
from lib.results.hints import asked_in_match
from lib.results.last_game import close_match, last_log
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.people.recording import News

_ADMIRE_MS = 900


class Ending(InPlay):
    """A leads to a rematch, or back to the game that has begun since, and B goes home."""

    legend = _("[A]play again [B]home")
    news: list[News] = []  # what recording has found, until it has been told

    def read(self, saved: bytes | bytearray) -> None:
        """A game that is on record already is only shown again, even while the next is in play."""
        rules, self.just_ended = self.manifest.load_rules(), bool(saved)
        if saved:
            self.match = Match(rules, saved)
            self.just_ended = self.match.state.actor == NOBODY
        self.next_has_begun = bool(saved) and not self.just_ended
        if not self.just_ended:
            self.match = Match(rules, last_log(self.app.store, self.manifest.key))
        if self.match.state.actor != NOBODY:
            raise ValueError
        self.seating = Seating(self.app.store, self.match.seats, self.source())
        self.asked = asked_in_match(self.app.store, self.source(), self.match)  # the seats that had hints

    def source(self) -> str:
        return self.manifest.key if self.just_ended else "last"

    def begin(self) -> None:
        app, match = self.app, self.match
        self.help = ""  # nothing is left to pause
        self.log = bytes(match.log)
        if self.next_has_begun:
            self.legend = _("[A]play on [B]home")
        self.build(match, self.seating.names)
        winners = match.state.winners()
        app.lights.winners(winners, len(match.seats))
        if self.just_ended:
            self.conclude(winners)

    def conclude(self, winners: list[int]) -> None:
        self.record()
        self.celebrate(winners)
        self.app.after(_ADMIRE_MS)

    def build(self, match: Match, names: list[str]) -> None:
        raise NotImplementedError

    def label(self) -> str:
        """What the results say was played, beyond the game's title."""
        return ""

    def best_at(self) -> str:
        """The name of the personal best that this game competes for, if any."""
        return self.manifest.title

    def feats(self) -> list[list[object]]:
        """For each seat, a truth for each line of the game's stickers.txt."""
        return []

    def passed_on(self, options: bytes) -> bytes:
        """The options for a rematch, in which everyone moves up a seat and the first becomes the last."""
        return options

    def next_word(self) -> str:
        """What A does, for a short legend."""
        return _("play on") if self.next_has_begun else _("again")

    def flags(self) -> int:
        """For its Result, beyond the hints."""
        return 0

    def record(self) -> None:
        """The match stays unfinished until this is saved, and all of it is saved together: it counts once."""
        from lib.people.recording import record
        from lib.people.who import who_sits
        from lib.results.result import WITH_HINTS, Result

        store, key, state = self.app.store, self.manifest.key, self.match.state
        who, flags = who_sits(store, key, self.match.seats), self.flags() | WITH_HINTS * self.match.hinted
        result = Result(key, state.scores(), who, self.label(), flags, state.winners())
        self.news = record(store, result, self.feats(), self.best_at(), self.asked)
        close_match(store, key, result.winners, len(who))

    def tick(self) -> None:
        self.tell_news()

    def tell_news(self) -> None:
        news, self.news = self.news, []
        if news:
            self.app.visit(routes.good_news, self.manifest.file(""), news)

    def key(self, key: int) -> None:
        if key == A and self.next_has_begun:
            self.app.play(self.manifest)
        elif key == A:
            log = self.match.rematch(self.passed_on(self.match.options))
            self.app.visit(route("lib.play.rematch.Rematch"), self.manifest, log)
        elif key == B:
            self.app.home()
