"""The end of a game of Ouch!"""

from __future__ import annotations

from games.ouch.rules import GENTLE, Ouch
from games.ouch.score_view import draw_scores
from lib.ending import Ending
from lib.match import HINTED, Match
from lib.score_table import verdict
from lib.words import note_line, page


class Scores(Ending):
    name = "ouch-scores"
    save_key, package = "ouch", "games.ouch"
    rules = Ouch

    def build(self, match: Match, names: list[str]) -> None:
        state = match.state
        page(self.group, verdict(names, state.winners()))
        draw_scores(self.group, state.score_table(), not state.options & GENTLE)
        ending = "Someone has 8 cards" if any(state.pile) else "The pile ran out"
        note_line(self.group, ending + ("; hints." if self.log[0] & HINTED else "."))


SCREEN = Scores
