"""The end of a game of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes, trail_map
from games.flower_shower.challenge.routes import standings
from games.flower_shower.views.sounds import VICTORY
from lib.core.keys import SELECT, A, across, down
from lib.match import HUMAN, Match
from lib.play.finale import Finale

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.flower_shower.ending.outcome import OnTrail
    from lib.play.party import Party


class Scores(Finale):
    """The directions open the finished sheets, and SELECT the review. A leads to the next game."""

    name = "flower-scores"
    manifest = MANIFEST
    tune = VICTORY
    _remark, _flags = "", 0
    _on_trail: OnTrail | None = None

    def begin(self, stock: tuple[str, int, OnTrail | None] | None = None) -> None:
        """`stock` keeps what was news when the game ended, while other screens are visited."""
        self._stock = stock
        super().begin()

    def bookmark(self) -> tuple[tuple[str, int, OnTrail | None]]:
        return ((self._remark, self._flags, self._on_trail),)

    def build(self, match: Match, names: list[str]) -> None:
        self._has_people = min(match.seats) == HUMAN
        if self._stock:
            self._remark, self._flags, self._on_trail = self._stock
        elif not self.just_ended:
            self._take_stock()
        super().build(match, names)

    def before_recording(self) -> None:
        self._take_stock()

    def _take_stock(self) -> None:
        from games.flower_shower.ending.outcome import challenge_flags, compare, feats, garden_names, on_trail

        store, match, is_new = self.app.store, self.match, self.just_ended
        is_solo = match.seats == bytes(1)
        self._flags, is_again = challenge_flags(store, match, is_new)
        if is_solo and not self._flags:
            self._on_trail = on_trail(store, match, is_new)
        if match.hinted or is_again:
            self._remark = "Played with hints" if match.hinted else "A second try"
        elif is_solo:
            self._remark = compare(store, match, is_new)
        else:
            self._remark = self.last_word()
        self._label, self._best_at = garden_names(store, match)
        medal = self._on_trail[2] if self._on_trail else 0
        self._feats = [feats(sheet, medal) for sheet in match.state.sheets]

    def label(self) -> str:
        return self._label

    def best_at(self) -> str:
        return self._best_at

    def feats(self) -> list[list[object]]:
        return self._feats

    def flags(self) -> int:
        return self._flags

    def final_legend(self) -> str:
        verb = "rank" if self._flags else "trail" if self._on_trail else "again"
        return f"[A]{verb}[B]home[SELECT]review" if self._has_people else "[A]again [B]home"

    def count_up(self, group: Group) -> Iterator[int]:
        from games.flower_shower.ending.blooming import bloom

        return bloom(group, self.app.sound, self.match.state, self.seating.faces)

    def draw(self, group: Group) -> Party:
        from games.flower_shower.ending.final_view import draw_final  # only once recording has left room

        _, medals, medal, _ = self._on_trail or (0, (), 0, False)
        return draw_final(group, self.match.state, self.seating, self._remark, medals, medal)

    def final_key(self, key: int) -> None:
        if key == SELECT and self._has_people:
            self.app.visit(routes.review, self.log)
        elif across(key) or down(key):
            self.app.visit(routes.finished_sheets, self.log)
        elif key == A and self._flags:
            self.app.go(standings, self.match.state.scores()[0], self.match.hinted)
        elif key == A and self._on_trail:
            self.app.go(trail_map, self._on_trail[0], self._on_trail[3])
        else:
            super().final_key(key)
