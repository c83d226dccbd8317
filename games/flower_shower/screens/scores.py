"""The end of a game of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes
from games.flower_shower.garden import CROSS
from games.flower_shower.garden_store import best_score, offer_score
from games.flower_shower.scoring import by_category, is_perfect
from games.flower_shower.views.blooming import bloom
from games.flower_shower.views.score_view import draw_scores
from games.flower_shower.views.sounds import VICTORY
from lib.core.keys import SELECT, across, down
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


class Scores(Finale):
    """The directions open the finished sheets, and SELECT the review."""

    name = "flower-scores"
    manifest = MANIFEST
    tune = VICTORY

    def build(self, match: Match, names: list[str]) -> None:
        self._has_people = min(match.seats) == HUMAN
        self.legend = "[A]again[B]home[SELECT]review" if self._has_people else "[A]again [B]home"
        self._remark = "Played with hints" if match.hinted else self._compare(match)
        super().build(match, names)

    def _compare(self, match: Match) -> str:
        """Also keeps a new best score."""
        if match.seats != bytes(1):
            return ""
        store, score = self.app.store, match.state.scores()[0]
        best = best_score(store, match.options)
        if self._just_ended and offer_score(store, match.options, score):
            return "First go here" if best is None else "A new best!" if score > 0 else "Getting better"
        return "" if best is None else f"Best here: {best}"

    def count_up(self, group: Group) -> Iterator[int]:
        return bloom(group, self.app.sound, self.match.state, self.seating.faces)

    def draw(self, group: Group) -> Party:
        state, names, faces = self.match.state, self.seating.names, self.seating.faces
        winners, categories = state.winners(), 3 + state.garden.droplets[CROSS]
        rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        draw_scores(group, [by_category(sheet.points)[:categories] for sheet in state.sheets], HEIGHT, faces)
        note_line(group, "%-18s[<>]sheet%s" % (self._remark, "s" * (state.players > 1)))
        title, line = verdict(names, winners), points_text(max(state.scores()))
        if is_perfect(state.sheets[winners[0]]):
            title, line = "A perfect garden!", title if state.players > 1 else line
        elif state.players == 1:
            title = "All watered!"
        return Party(group, winners, faces, title, line)

    def final_key(self, key: int) -> None:
        if key == SELECT and self._has_people:
            self.app.visit(routes.review, self.log)
        elif across(key) or down(key):
            self.app.visit(routes.finished_sheets, self.log)
        else:
            super().final_key(key)
