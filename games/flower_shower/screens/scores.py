"""The end of a game of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes
from games.flower_shower.garden import CROSS
from games.flower_shower.garden_store import best_score, offer_score
from games.flower_shower.scoring import by_category
from games.flower_shower.views.score_view import draw_scores
from lib.core.keys import SELECT
from lib.match import HUMAN, Match
from lib.play.ending import Ending
from lib.play.score_table import verdict
from lib.ui.fonts import note_line
from lib.ui.page import page


class Scores(Ending):
    """SELECT opens the review."""

    name = "flower-scores"
    manifest = MANIFEST

    def build(self, match: Match, names: list[str]) -> None:
        state, store = match.state, self.app.store
        self._has_people = min(match.seats) == HUMAN
        solo = state.players == 1
        page(self.group, "The garden is done!" if solo else verdict(names, state.winners()))
        categories = 3 + state.garden.droplets[CROSS]
        draw_scores(self.group, [by_category(sheet.points)[:categories] for sheet in state.sheets])
        note = "Played with hints." if match.hinted else ""
        if solo and self._has_people and not note:
            if self._just_ended and offer_score(store, match.options, state.scores()[0]):
                note = "A new best on this garden!"
            elif (best := best_score(store, match.options)) is not None:
                note = f"Your best here is {best}."
        note_line(self.group, note)
        if self._has_people:
            self.legend = "[A]again [B]home [SEL]luck?"

    def key(self, key: int) -> None:
        if key == SELECT and self._has_people:
            self.app.visit(routes.review, self.log)
        else:
            super().key(key)
