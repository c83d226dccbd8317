"""What stands around the felt: whose roll it is, the sum, and the rolls before."""

from __future__ import annotations

from games.companion.pad.rolling.handful import KEEP_AT, name_of
from games.companion.pad.rolling.tray import ROLLS
from games.companion.pad.scoring.rules import ANY_ROLLS, PUSH_YOUR_LUCK
from games.companion.pad.views.seat_bar import SeatBar
from games.companion.pad.views.tray_view import TOP, WIDE
from games.companion.views.fitted import Fitted
from lib.ui.colours import BROWN, CREAM, GREEN, INK, NAVY, SAND, WHITE
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, recolour, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.scribe import Scribe

_SIDE, _LIST_Y, _LETTERS = WIDTH - WIDE, 55, 10


class DicePanel:
    def __init__(self, group: Group, scribe: Scribe) -> None:
        self._pad, self._is_dark = scribe.pad, False
        rect(group, GREEN, 0, TOP, WIDE, NOTE_Y - TOP)
        rect(group, INK, 0, NOTE_Y - 1, WIDE, 1)
        rect(group, SAND, WIDE, _LIST_Y, _SIDE, NOTE_Y - _LIST_Y)
        self._bar = SeatBar(group, scribe, TOP)
        self._paper = rect(group, CREAM, WIDE, TOP, _SIDE, _LIST_Y - TOP)
        self._caption = Text(group, WIDE + 3, TOP + 1, "", _LETTERS, BROWN, CENTRED)
        self._sum = Fitted(group, WIDE, TOP + 11, _SIDE - 1, 24)
        self._heading = Text(group, WIDE + 3, _LIST_Y + 1, "", _LETTERS, BROWN, CENTRED)
        self._list = [
            Text(group, WIDE + 3, _LIST_Y + 11 + row * 10, width=_LETTERS) for row in range(ROLLS - 1)
        ]
        self._total = Fitted(group, WIDE, _LIST_Y + 12, _SIDE - 1, 24)

    def show(self, is_rolling: bool = False) -> None:
        game, tray, rolls = self._pad, self._pad.tray, self._pad.rules.rolls
        self._bar.show(self._title())
        # The paper changes with every roll, so that the same sum twice is plainly two rolls.
        self._is_dark = tray.game_rolls % 2 == 1 and rolls != PUSH_YOUR_LUCK
        recolour(self._paper, NAVY if self._is_dark else CREAM)
        self._caption.tint(SAND if self._is_dark else BROWN)
        counts = rolls == ANY_ROLLS and tray.is_rolled() and tray.game_rolls
        kept = ("sum", "highest", "lowest")[tray.dice[KEEP_AT]]
        self._caption.show(f"roll {counts}" if counts else "this turn" if rolls == PUSH_YOUR_LUCK else kept)
        self.show_sum(is_rolling)
        self._heading.show("score" if rolls else "before")
        if rolls:
            self._total.show(str(game.sheet.totals[game.seat]))
            return
        before = tray.rolls()[tray.is_rolled() :]
        for row, text in enumerate(self._list):
            total = str(before[row][1]) if row < len(before) else ""
            dice = name_of(before[row][0], _LETTERS - 1 - len(total)) if total else ""
            text.show(dice + " " * (_LETTERS - len(dice) - len(total)) + total)

    def show_sum(self, is_rolling: bool = False) -> None:
        game = self._pad
        total = str(game.tray.total()) if game.tray.is_rolled() and not is_rolling else "?"
        is_pushing = game.rules.rolls == PUSH_YOUR_LUCK
        total = str(game.tray.pot) if is_pushing and not is_rolling else total
        self._sum.show(total, 0, WHITE if self._is_dark else INK)

    def _title(self) -> str:
        pad, rolls, done = self._pad, self._pad.rules.rolls, self._pad.tray.turn_rolls
        if rolls and done:
            return f"roll {done}" if rolls == PUSH_YOUR_LUCK else f"roll {done} of {rolls}"
        if rolls:
            return f"round {pad.sheet.round_of(len(pad.sheet.cells[pad.seat]))}"
        return name_of(pad.tray.dice, 12 if pad.has_begun else 26)
