"""The end of a game of Flower Shower."""

from __future__ import annotations

from lib.page import page
from games.flower_shower.garden import CROSS
from games.flower_shower.rules import FlowerShower
from games.flower_shower.score_view import draw_scores
from games.flower_shower.scoring import by_category
from games.flower_shower.shelf import best_score, offer_score
from lib.ending import Ending
from lib.keys import SELECT
from lib.match import HINTED, HUMAN, Match
from lib.score_table import verdict
from lib.words import note_line


class Scores(Ending):
    """SELECT opens the review."""

    name = "flower-scores"
    save_key, package = "flower", "games.flower_shower"
    rules = FlowerShower

    def build(self, match: Match, names: list[str]) -> None:
        state, store = match.state, self.app.store
        self._has_people = min(match.seats) == HUMAN
        solo = state.players == 1
        page(self.group, "The garden is done!" if solo else verdict(names, state.winners()))
        categories = 3 + state.garden.droplets[CROSS]
        draw_scores(self.group, [by_category(sheet.points)[:categories] for sheet in state.sheets])
        note = "Played with hints." if self.log[0] & HINTED else ""
        if solo and self._has_people and not note:
            if offer_score(store, match.options, state.scores()[0]):
                note = "A new best on this garden!"
            elif (best := best_score(store, match.options)) is not None:
                note = f"Your best here is {best}."
        note_line(self.group, note)
        if self._has_people:
            self.legend = "[A]again [B]home [SEL]luck?"

    def key(self, key: int) -> None:
        if key == SELECT and self._has_people:
            self.app.visit("games.flower_shower.review", self.log)
        else:
            super().key(key)


SCREEN = Scores
