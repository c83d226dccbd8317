"""After a red prick: choosing, in the seat's own row, the card that goes to the box."""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.rules import DISCARD
from games.ouch.teaching.tips import left_out
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.ui.colours import RED
from lib.ui.frame import Frame
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.ouch.views.stage import Stage
    from lib.match import Match


class Discard(Screen):
    """The directions choose a card, A gives it up, B goes back, and SELECT asks for a hint."""

    name = "ouch-discard"
    legend = _("[A]lose it[B]back[SELECT]hint")
    popup = is_small = True

    def enter(
        self,
        match: Match,
        stage: Stage,
        on_discard: Callable[[int], None],
        on_hint: Callable[[], None],
        advised: int,
        reason: str,
    ) -> None:
        """After a hint, it opens on the `advised` card and gives the `reason`."""
        self._match, self._stage, self._on_discard, self._on_hint = match, stage, on_discard, on_hint
        self.help = MANIFEST.file("help.txt") + left_out(match.options)
        self._cards = sorted(match.state.hands[match.state.seat])
        self._frame = Frame(self.group, RED)
        self._point(self._cards.index(advised) if reason else 0, reason)

    def _point(self, at: int, reason: str = "") -> None:
        self._at, match = at, self._match
        seat, after = match.state.seat, match.state.copy()
        after.apply(DISCARD + self._cards[at])
        rows = self._stage.collections
        self._frame.around(*rows.corner(seat, at) + rows.card_size)
        if match.shows_odds and not reason:
            score, other = match.state.scores()[seat], after.scores()[seat]
            reason = _("Your score: from {score} to {other}").format(score=score, other=other)
        self._stage.note.say(reason or _("Which card goes in the box?"))

    def key(self, key: int) -> None:
        if key == A:
            self.app.answer(self._on_discard, DISCARD + self._cards[self._at])
        elif key == B:
            self.app.pop()
        elif key == SELECT:
            self.app.answer(self._on_hint)
        else:
            self._point((self._at + across(key) + down(key)) % len(self._cards))
