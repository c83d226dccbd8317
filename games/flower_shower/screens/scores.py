"""The end of a game of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes
from games.flower_shower.garden import CROSS
from games.flower_shower.scoring import by_category, is_perfect
from games.flower_shower.views.blooming import bloom
from games.flower_shower.views.score_view import draw_scores
from games.flower_shower.views.sounds import VICTORY
from lib.core.keys import SELECT, A, across, down
from lib.match import HUMAN, Match
from lib.play.finale import Finale
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.flower_shower.outcome import OnTrail

_MEDALS = ("All watered!", "A bronze medal!", "A silver medal!", "A gold medal!")


class Scores(Finale):
    """The directions open the finished sheets, and SELECT the review. A leads to the next game."""

    name = "flower-scores"
    manifest = MANIFEST
    tune = VICTORY
    _on_trail: OnTrail | None = None

    def build(self, match: Match, names: list[str]) -> None:
        self.app.briefly(self._take_stock)
        self._has_people = min(match.seats) == HUMAN
        verb = "rank" if self._flags else "trail" if self._on_trail else "again"
        self.legend = f"[A]{verb}[B]home[SELECT]review" if self._has_people else "[A]again [B]home"
        super().build(match, names)

    def _take_stock(self) -> None:
        from games.flower_shower.outcome import challenge_flags, compare, feats, garden_names, on_trail
        from lib.people.reactions import last_word
        from lib.saves.history import SECOND_TRY

        store, match, is_new = self.app.store, self.match, self._just_ended
        is_solo = match.seats == bytes(1)
        self._flags = challenge_flags(store, match, is_new)
        if is_solo and not self._flags:
            self._on_trail = on_trail(store, match, is_new)
        if match.hinted or self._flags & SECOND_TRY:
            self._remark = "Played with hints" if match.hinted else "A second try"
        elif is_solo:
            self._remark = compare(store, match, is_new)
        else:
            self._remark = last_word(match.seats, match.state.winners())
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

    def count_up(self, group: Group) -> Iterator[int]:
        return bloom(group, self.app.sound, self.match.state, self.seating.faces)

    def draw(self, group: Group) -> Party:
        state, names, faces = self.match.state, self.seating.names, self.seating.faces
        winners, categories = state.winners(), 3 + state.garden.droplets[CROSS]
        rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        _, medals, medal, _ = self._on_trail or (0, (), 0, False)
        points = [by_category(sheet.points)[:categories] for sheet in state.sheets]
        draw_scores(group, points, HEIGHT, faces, medals)
        note_line(group, "%-19s[<>]sheet%s" % (self._remark, "s" * (state.players > 1)))
        title, line = verdict(names, winners), points_text(max(state.scores()))
        if is_perfect(state.sheets[winners[0]]):
            title, line = "A perfect garden!", title if state.players > 1 else line
        elif state.players == 1:
            title = _MEDALS[medal]
        return Party(group, winners, faces, title, line)

    def final_key(self, key: int) -> None:
        if key == SELECT and self._has_people:
            self.app.visit(routes.review, self.log)
        elif across(key) or down(key):
            self.app.visit(routes.finished_sheets, self.log)
        elif key == A and self._flags:
            self.app.go(routes.standings, self.match.state.scores()[0], self.match.hinted)
        elif key == A and self._on_trail:
            self.app.go(routes.trail_map, self._on_trail[0], self._on_trail[3])
        else:
            super().final_key(key)
