"""The end of a game of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.ending import outcome
from games.flower_shower.garden.choice import garden_name
from games.flower_shower.views.sounds import VICTORY
from lib.core.keys import SELECT, A, across, down
from lib.languages import _
from lib.match import HUMAN, SET_DICE
from lib.people.solo import set_soloist
from lib.people.who import who_sits
from lib.play.finale import Finale
from lib.results.result import SECOND_TRY
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from lib.play.party import Party

    Verdict = tuple[str, int, outcome.OnTrail | None]


class Scores(Finale):
    """The directions open the finished sheets, and SELECT the review. A leads to the next game."""

    name = "flower-scores"
    manifest = MANIFEST
    tune = VICTORY
    _remark, _challenge_flags = "", 0
    _on_trail: outcome.OnTrail | None = None

    def begin(self, verdict: Verdict | None = None) -> None:
        """`verdict` is the bookmark: "A new best!" cannot be worked out again once that best is saved."""
        if verdict:
            self._remark, self._challenge_flags, self._on_trail = verdict
        elif not self.just_ended:
            self._judge()
        super().begin()

    def bookmark(self) -> tuple[Verdict]:
        return ((self._remark, self._challenge_flags, self._on_trail),)

    def before_recording(self) -> None:
        self._judge()

    def _judge(self) -> None:
        """For a game that has just ended, this also keeps its best score, its medal or its try."""
        store, match, is_new = self.app.store, self.match, self.just_ended
        is_solo = match.seats == bytes((HUMAN,))
        who = who_sits(store, self.source(), match.seats)[0]
        if match.log[0] & SET_DICE:
            settle = route("games.flower_shower.challenge.tries.settle")()
            self._challenge_flags = settle(store, match, who, is_new)
        if is_solo and not self._challenge_flags:
            self._on_trail = outcome.on_trail(store, match, who, is_new)
        if len(self.asked) == 1 and len(match.seats) > 1:
            self._remark = _("{name} had hints").format(name=self.seating.names[self.asked[0]])
        elif match.hinted or self._challenge_flags & SECOND_TRY:
            self._remark = _("Played with hints") if match.hinted else _("A second try")
        else:
            self._remark = outcome.compare(store, match, is_new) if is_solo else self.last_word()

    def label(self) -> str:
        return garden_name(self.app.store, self.match.options)

    def best_at(self) -> str:
        """An own garden may change, so it has no personal best."""
        name = self.label()
        return "" if name.startswith("Own ") else name

    def feats(self) -> list[list[object]]:
        medal = self._on_trail[2] if self._on_trail else 0
        return [outcome.feats(sheet, medal) for sheet in self.match.state.sheets]

    def flags(self) -> int:
        return self._challenge_flags

    def final_legend(self) -> str:
        verb = _("rank") if self._challenge_flags else _("trail") if self._on_trail else self.next_word()
        has_people = min(self.match.seats) == HUMAN
        return _("[A]{verb}[B]home").format(verb=verb) + _("[SELECT]review") * has_people

    def count_up(self, group: Group) -> Iterator[int]:
        bloom = route("games.flower_shower.ending.blooming.bloom")()
        return bloom(group, self.app.sound, self.match.state, self.seating.faces)

    def draw(self, group: Group) -> Party:
        _, medals, medal, _ = self._on_trail or (0, (), 0, False)
        draw_final = route("games.flower_shower.ending.final_view.draw_final")()
        return draw_final(group, self.match.state, self.seating, self._remark, medals, medal)

    def final_key(self, key: int) -> None:
        app, match = self.app, self.match
        if key == SELECT and min(match.seats) == HUMAN:
            app.visit(route("games.flower_shower.ending.review.ReviewScreen"), self.log)
        elif across(key) or down(key):
            app.visit(route("games.flower_shower.ending.finished_sheets.FinishedSheets"), self.log)
        elif key == A and self._challenge_flags:
            standings = route("games.flower_shower.challenge.standings.Standings")
            app.go(standings, match.state.scores()[0], match.hinted)
        elif key == A and self._on_trail:
            number, _, _, is_new_medal = self._on_trail
            set_soloist(app.store, who_sits(app.store, "last", match.seats)[0])
            app.go(route("games.flower_shower.trail.trail_map.TrailMap"), number, is_new_medal)
        else:
            super().final_key(key)
