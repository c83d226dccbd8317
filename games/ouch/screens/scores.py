"""The end of a game of Ouch!"""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.cards import BLUE, PURPLE, WHITE, count_flowers
from games.ouch.rules import GENTLE
from games.ouch.views.score_view import draw_scores
from lib.match import Match
from lib.play.ending import Ending
from lib.play.score_table import draw_table, verdict
from lib.ui.fonts import note_line
from lib.ui.kit import load_art
from lib.ui.page import page


class Scores(Ending):
    name = "ouch-scores"
    manifest = MANIFEST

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
        note_line(self.group, ending + (" With hints." if match.hinted else ""))
