"""After a red prick: choosing, in the seat's own row, the card that goes to the box."""

from __future__ import annotations

from games.ouch.rules import DISCARD, FULL_HAND
from lib.core.keys import SELECT, A, B, across, down
from lib.ui.colours import RED
from lib.ui.fonts import note_line
from lib.ui.frame import Frame
from lib.ui.kit import NOTE_Y, layer
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.screens.picking import Picking

COLUMNS = FULL_HAND


class Discard(Screen):
    """The directions choose a card, A gives it up, B goes back, and SELECT asks for a hint."""

    name = "ouch-discard"
    legend = "[A]lose it[B]back[SELECT]hint"
    popup = is_small = True

    def enter(self, game: Picking, advised: int = -1, reason: str = "") -> None:
        self._game, self.help, state = game, game.help, game.match.state
        self._cards = sorted(state.hands[state.seat])
        game.flip.make_way()
        self._frame = Frame(self.group, RED)
        self._note = note_line(layer(self.group, 0, 54 - NOTE_Y))  # just above the rows
        self._point(self._cards.index(advised) if reason else 0, reason)

    def _point(self, at: int, reason: str = "") -> None:
        self._at, match = at, self._game.match
        seat, after = match.state.seat, match.state.copy()
        after.apply(DISCARD + self._cards[at])
        x, y = self._game.collections.spot(seat, at)
        self._frame.around(x, y, 15, 15)
        cost = f"Your score: {match.state.scores()[seat]}, then {after.scores()[seat]}"
        self._note.show(reason or (cost if match.shows_odds else "Which card goes in the box?"))

    def key(self, key: int) -> None:
        if key == A:
            self.app.answer(self._game.act, DISCARD + self._cards[self._at])
        elif key == B:
            self.app.pop()
        elif key == SELECT:
            self.app.answer(self._game.hint)
        else:
            self._point((self._at + across(key) + down(key)) % len(self._cards))
