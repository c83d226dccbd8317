"""One seat at the table: choosing a card and an edge, and the hint. play.py has what comes of it."""

from __future__ import annotations

from games.ouch import MANIFEST, routes
from games.ouch.cards import TOP
from games.ouch.rules import DISCARD, PASS, PICK
from games.ouch.views import sounds
from games.ouch.views.pictures import EDGE_OF_KEY
from games.ouch.views.table_view import PASS_PLACE
from lib.core.keys import SELECT, A, across, down
from lib.play.turns import Turns
from lib.ui.kit import reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.ouch.views.collections import Collections
    from games.ouch.views.flip_view import FlipView
    from games.ouch.views.table_view import TableView
    from lib.ui.kit import Text

NO_EDGE = -1


class Picking(Turns):
    """Directions choose a card and A takes hold of it; directions then choose the edge, and A flips.

    SELECT asks for a hint.
    """

    manifest = MANIFEST
    table: TableView
    flip: FlipView
    collections: Collections
    note: Group
    words: Text
    place, edge = 0, NO_EDGE

    def say(self, text: str) -> None:
        """It lies on the last collection, so it goes with the next key."""
        reveal(self.note, bool(text))
        if text:
            self.words.show(text)

    def point(self, place: int, edge: int) -> None:
        state = self.match.state
        self.place, self.edge = place, edge
        self.say("")
        odds = 0
        if place != PASS_PLACE and self.match.shows_odds:
            odds = 100 if state.gloves[state.seat] else 75 - state.table[place] % 3 * 25
        crowded = state.fennec >= 0  # its button takes the odds' place, so they go in the legend
        self.table.point(place, edge, 0 if crowded else odds)
        if self.is_bot(state.seat):
            self.legend = self.fit("[A]hurry")
        elif edge != NO_EDGE:
            self.legend = self.fit("[A]flip", "[@]edge", "[B]back")
        else:
            middle = "[B]undo" if self.match.can_undo() else f" {odds}% safe " if crowded and odds else ""
            self.legend = self.fit("[A]pass" if place == PASS_PLACE else "[A]grab", middle, "[SELECT]hint")

    def pick_key(self, key: int) -> None:
        if key == SELECT:
            self.think()
        elif key != A:
            self._steer(key)
        elif self.place == PASS_PLACE:
            self.act(PASS)
        elif self.edge == NO_EDGE:
            self.point(self.place, TOP)
            self.app.sound.play(sounds.GRAB)
        else:
            self.act(PICK + self.place * 4 + self.edge)

    def _steer(self, key: int) -> None:
        place, step = self.place, across(key)
        if self.edge != NO_EDGE:
            self.point(place, EDGE_OF_KEY[key])
        elif place == PASS_PLACE:
            self.point(place if not step else 3 if step > 0 else 5, NO_EDGE)
        elif self.match.state.fennec >= 0 and not 0 <= place % 3 + step < 3:
            self.point(PASS_PLACE, NO_EDGE)
        else:
            self.point((place + step) % 3 + (place // 3 + down(key)) % 2 * 3, NO_EDGE)

    def suggest(self, action: int) -> None:
        discards = DISCARD <= action < PASS
        if not discards:
            self.point(*((PASS_PLACE, NO_EDGE) if action == PASS else divmod(action - PICK, 4)))
        if self.is_bot(self.match.state.seat):
            self.soon(action)
            if discards:
                self.hurry()  # the poison has been on show for long enough
            return
        why = routes.hint_reason()(self.match.state, action)
        self.mark_hinted()
        if discards:
            self.app.push(routes.discard, self, action - DISCARD, why)
        else:
            self.say(why)
