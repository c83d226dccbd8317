"""After a red prick: choosing the card that goes to the box."""

from __future__ import annotations

from games.ouch.cards import KINDS, SNAKE, worth
from games.ouch.pictures import BOX_TILE, CARD, THINGS, Face
from games.ouch.rules import DISCARD
from lib.colours import NAVY, SAND, SEATS
from lib.icons import NEXT, SEAT
from lib.keys import SELECT, A, B, across, down
from lib.kit import ICONS, NOTE_Y, WIDTH, Text, layer, rect, sprite
from lib.match import NO_ODDS
from lib.screen import Screen
from lib.words import BIG, note_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.play import Play

COLUMNS = 4


class Discard(Screen):
    """The directions choose a card, A gives it up, B goes back, and SELECT asks for a hint."""

    name = "ouch-discard"
    legend = "[A]give up[B]back[SEL]hint"

    def enter(self, play: Play, advised: int = -1, reason: str = "") -> None:
        self._play, self.help, group = play, play.help, self.group
        self._state = state = play.match.state
        self._cards = sorted(state.hands[state.seat])
        rect(group, SAND, 0, 0, WIDTH, NOTE_Y)
        rect(group, SEATS[state.seat], 0, 0, WIDTH, 24)
        sprite(layer(group, 2, 1, 2), ICONS, SEAT + state.seat, 0, 0)
        Text(group, 32, 6, "One card goes", font=BIG)
        sprite(group, ICONS, NEXT, 120, 6)
        sprite(group, THINGS, BOX_TILE, 136, 4)
        self._frame = rect(group, NAVY, 0, 0, CARD + 6, CARD + 6)
        for at, card in enumerate(self._cards):
            x, y = self._corner(at)
            Face(group, x, y).show(card // KINDS * 3 + worth(card) - 1)
            if card % KINDS >= SNAKE:
                sprite(group, THINGS, card % KINDS - SNAKE, x + 15, y + 15)
        self._note = note_line(group)
        self._point(self._cards.index(advised) if reason else 0)
        if reason:
            self._note.show(reason)
        self.app.guard()

    def _corner(self, at: int) -> tuple[int, int]:
        left = 84 - 19 * min(len(self._cards), COLUMNS)
        return left + at % COLUMNS * 38, (32 if len(self._cards) > COLUMNS else 50) + at // COLUMNS * 38

    def _point(self, at: int) -> None:
        self._at, state = at, self._state
        x, y = self._corner(at)
        self._frame.x, self._frame.y = x - 3, y - 3
        if not self._play.match.log[0] & NO_ODDS:
            after = state.copy()
            after.apply(DISCARD + self._cards[at])
            self._note.show(f"Your score: {state.scores()[state.seat]}, then {after.scores()[state.seat]}")

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.pop(DISCARD + self._cards[self._at] if key == A else None)
        elif key == SELECT:
            self.app.pop("hint")
        elif across(key):
            self._point((self._at + across(key)) % len(self._cards))
        elif down(key) and len(self._cards) > COLUMNS:
            self._point(min((self._at + COLUMNS) % (2 * COLUMNS), len(self._cards) - 1))


SCREEN = Discard
