"""The end of a game of Ouch!"""

from __future__ import annotations

from lib.page import page
from games.ouch.cards import BLUE, PURPLE, WHITE, count_flowers
from games.ouch.rules import GENTLE, Ouch
from games.ouch.score_view import draw_scores
from lib.ending import Ending
from lib.kit import load_art
from lib.match import HINTED, Match
from lib.score_table import draw_table, verdict
from lib.words import note_line


class Scores(Ending):
    name = "ouch-scores"
    save_key, package = "ouch", "games.ouch"
    rules = Ouch

    def build(self, match: Match, names: list[str]) -> None:
        state = match.state
        page(self.group, verdict(names, state.winners()))
        if state.options & GENTLE:
            # Without red there are no bouquets and no bonus, so there is room to count by colour.
            colours = ((BLUE, "Blue"), (PURPLE, "Purple"), (WHITE, "White"))
            flowers = [count_flowers(hand)[BLUE:] for hand in state.hands]
            draw_table(self.group, load_art("/games/ouch/art/flowers"), colours, flowers)
        else:
            draw_scores(self.group, state.score_table())
        ending = "Eight cards!" if any(state.pile) else "No cards left."
        note_line(self.group, ending + (" With hints." if self.log[0] & HINTED else ""))


SCREEN = Scores
