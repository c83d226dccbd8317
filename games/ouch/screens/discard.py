"""After a red prick: choosing the card that goes to the box."""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.cards import KINDS, SNAKE, worth
from games.ouch.rules import DISCARD
from games.ouch.views.pictures import BOX_TILE, CARD, THINGS, Face
from lib.core.keys import SELECT, A, B, across, down
from lib.ui.colours import NAVY, SAND, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.icons import NEXT, SEAT
from lib.ui.kit import ICONS, NOTE_Y, WIDTH, Text, layer, rect, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.match import Match

COLUMNS = 4


class Discard(Screen):
    """The directions choose a card, A gives it up, B goes back, and SELECT asks for a hint."""

    name = "ouch-discard"
    legend = "[A]give up[B]back[SEL]hint"

    def enter(
        self,
        match: Match,
        on_discard: Callable[[int], None],
        on_hint: Callable[[], None],
        advised: int = -1,
        reason: str = "",
    ) -> None:
        self._shows_scores, self._on_discard, self._on_hint = match.shows_odds, on_discard, on_hint
        self.help, group = MANIFEST.file("help.txt"), self.group
        self._state = state = match.state
        self._cards = sorted(state.hands[state.seat])
        rect(group, SAND, 0, 0, WIDTH, NOTE_Y)
        rect(group, SEATS[state.seat], 0, 0, WIDTH, 24)
        sprite(layer(group, 2, 1, 2), ICONS, SEAT + state.seat, 0, 0)
        Text(group, 32, 6, "One card goes", font=BIG)
        sprite(group, ICONS, NEXT, 120, 6)
        sprite(group, THINGS, BOX_TILE, 136, 4)
        self._frame = Frame(group, NAVY, 3)
        for at, card in enumerate(self._cards):
            x, y = self._corner(at)
            Face(group, x, y).show(card // KINDS * 3 + worth(card) - 1)
            if card % KINDS >= SNAKE:
                sprite(group, THINGS, card % KINDS - SNAKE, x + 15, y + 15)
        self._note = note_line(group)
        self._point(self._cards.index(advised) if reason else 0)
        if reason:
            self._note.show(reason)

    def _corner(self, at: int) -> tuple[int, int]:
        left = 84 - 19 * min(len(self._cards), COLUMNS)
        return left + at % COLUMNS * 38, (32 if len(self._cards) > COLUMNS else 50) + at // COLUMNS * 38

    def _point(self, at: int) -> None:
        self._at, state = at, self._state
        x, y = self._corner(at)
        self._frame.around(x, y, CARD, CARD)
        if self._shows_scores:
            after = state.copy()
            after.apply(DISCARD + self._cards[at])
            self._note.show(f"Your score: {state.scores()[state.seat]}, then {after.scores()[state.seat]}")

    def key(self, key: int) -> None:
        if key == A:
            self.app.answer(self._on_discard, DISCARD + self._cards[self._at])
        elif key == B:
            self.app.pop()
        elif key == SELECT:
            self.app.answer(self._on_hint)
        elif across(key):
            self._point((self._at + across(key)) % len(self._cards))
        elif down(key) and len(self._cards) > COLUMNS:
            self._point(min((self._at + COLUMNS) % (2 * COLUMNS), len(self._cards) - 1))
