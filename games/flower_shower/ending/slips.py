"""The costliest slips of a review, each on the sheet as it stood."""

from __future__ import annotations

from games.flower_shower.ending.luck import state_at
from games.flower_shower.garden import CLOVER
from games.flower_shower.rules import LINE_MASK, REROLL_LIGHT, FlowerShower
from games.flower_shower.views.dice_view import DiceView
from games.flower_shower.views.sheet_layout import SIDE, TOP
from games.flower_shower.views.sheet_view import SheetView
from lib.core.keys import A, B, across
from lib.languages import _
from lib.match import read_setup
from lib.ui.colours import RED, SEATS, WHITE
from lib.ui.fonts import note_line
from lib.ui.kit import CENTRED, WIDTH, Text, layer, panel, recolour, rect, reveal
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.flower_shower.ending.luck import Review

_PLACES = (
    # Translators: this and the next eight are moves, which follow "You:" or "Better:".
    _("{number} in row {other}"),
    _("{number} in the clover"),
    _("{number} in the cacti"),
    _("{number} on the orange stalk"),
    _("{number} on the blue stalk"),
    _("{number} on both stalks"),
)
_REROLLS = (_("reroll the light die"), _("reroll the dark die"), _("the bonus reroll"))


def _words(state: FlowerShower, action: int) -> str:
    """Rows are counted from the top, as two may have the same can."""
    if action >= REROLL_LIGHT:
        return _REROLLS[action - REROLL_LIGHT]
    line, number = action & LINE_MASK, state.number(action)
    return _PLACES[max(0, line - CLOVER + 1)].format(number=number, other=line + 1)


class Slips(Screen):
    """The move played is red, and the cursor shows the better one. A, left and right go to another slip."""

    name = "flower-review-slip"

    def enter(self, review: Review, on_done: Callable[[], None]) -> None:
        self._log, self._worst, self._on_done = review.log, review.worst, on_done
        group, state = self.group, state_at(review.log, read_setup(review.log)[2])
        self._view = SheetView(group, state.garden)
        recolour(self._view.layout.backdrop, SEATS[review.seat])
        self._dice = DiceView(group)
        rect(group, RED, 0, 0, WIDTH, 11)
        self._played = Text(group, 2, 1, width=31, colour=WHITE)
        self._cost = Text(group, SIDE + 1, TOP, width=11)
        self._note = note_line(group)
        self._mark = layer(group)
        panel(self._mark, RED, 0, 0, 12, 11)
        self._number = Text(self._mark, 1, 1, width=2, colour=WHITE, align=CENTRED)
        self._index = 0
        self._show()

    def _show(self) -> None:
        view, index = self._view, self._index
        cost, turn, position, played, better = self._worst[index]
        state = state_at(self._log, position)
        sheet, write = state.sheets[state.seat], better if better < REROLL_LIGHT else 0
        view.show(sheet)
        self._dice.show(state, state.seat, write, state.number(write))
        self._played.show(_("You: {what}").format(what=_words(state, played)))
        self._cost.show(_("Cost: {points}").format(points=cost))
        if better < REROLL_LIGHT:
            view.point(better & LINE_MASK, state.number(better))
        else:
            view.hide_cursor()
        self._note.show(_("Better: {what}").format(what=_words(state, better)))
        line = played & LINE_MASK
        marked = played < REROLL_LIGHT and (better >= REROLL_LIGHT or better & LINE_MASK != line)
        reveal(self._mark, marked)
        if marked:
            x, y = view.layout.spot(line, 1 + sheet.filled[line])
            self._mark.x, self._mark.y = x - 1, y - 1
            self._number.show(str(state.number(played)))
        legend = _("[A]next [B]back   {number}/{count}: turn {turn}")
        self.legend = legend.format(number=index + 1, count=len(self._worst), turn=turn)

    def key(self, key: int) -> None:
        index = self._index + (key == A) + across(key)
        if index == len(self._worst):
            self.app.answer(self._on_done)
        elif key == B or index < 0:
            self.app.pop()
        elif index != self._index:
            self._index = index
            self._show()
