"""What stands around the felt: whose roll it is, the sum, and the rolls before."""

from __future__ import annotations

from games.companion.pad.rolling.handful import name_of
from games.companion.pad.rolling.tray import ROLLS
from games.companion.pad.scoring.house_rules import ANY_ROLLS, PUSH_YOUR_LUCK
from games.companion.pad.views.tray_view import TOP, WIDE
from games.companion.views.fitted import Fitted
from games.companion.views.seat_tag import SeatTag
from lib.play.seat_look import face_art, ink_on
from lib.ui.colours import BROWN, CREAM, GREEN, INK, NAVY, SAND, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, FLUSH_RIGHT, NOTE_Y, WIDTH, Text, layer, recolour, rect, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.scoring.score_pad import ScorePad

_SIDE, _LIST_Y, _LETTERS = WIDTH - WIDE, 55, 10


class DicePanel:
    def __init__(self, group: Group, names: list[str], faces: list[int]) -> None:
        self._names, self._faces, self._is_dark = names, faces, False
        rect(group, GREEN, 0, TOP, WIDE, NOTE_Y - TOP)
        rect(group, INK, 0, NOTE_Y - 1, WIDE, 1)
        rect(group, SAND, WIDE, _LIST_Y, _SIDE, NOTE_Y - _LIST_Y)
        self._bar = rect(group, NAVY, 0, 0, WIDTH, TOP)
        self._paper = rect(group, CREAM, WIDE, TOP, _SIDE, _LIST_Y - TOP)
        self._seat = layer(group)
        self._tag = SeatTag(self._seat, face_art(faces), 2, 3)
        self._name = Text(group, 29, 3, width=8, font=BIG)
        self._title = Text(group, 2, 3, "", 26, WHITE, FLUSH_RIGHT, BIG)
        self._caption = Text(group, WIDE + 3, TOP + 1, "", _LETTERS, BROWN, CENTRED)
        self._sum = Fitted(group, WIDE, TOP + 11, _SIDE - 1, 24)
        self._heading = Text(group, WIDE + 3, _LIST_Y + 1, "", _LETTERS, BROWN, CENTRED)
        self._list = [
            Text(group, WIDE + 3, _LIST_Y + 11 + row * 10, width=_LETTERS) for row in range(ROLLS - 1)
        ]
        self._total = Fitted(group, WIDE, _LIST_Y + 12, _SIDE - 1, 24)

    def show(self, game: ScorePad, is_rolling: bool = False) -> None:
        tray, rolls = game.tray, game.rules.rolls
        self._show_bar(game)
        # The paper changes with every roll, so that the same sum twice is plainly two rolls.
        self._is_dark = tray.game_rolls % 2 == 1 and rolls != PUSH_YOUR_LUCK
        recolour(self._paper, NAVY if self._is_dark else CREAM)
        self._caption.tint(SAND if self._is_dark else BROWN)
        counts = rolls == ANY_ROLLS and tray.is_rolled() and tray.game_rolls
        self._caption.show(f"roll {counts}" if counts else "this turn" if rolls == PUSH_YOUR_LUCK else "sum")
        self.show_sum(game, is_rolling)
        self._heading.show("score" if rolls else "before")
        if rolls:
            self._total.show(str(game.sheet.totals[game.seat]))
            return
        before = tray.rolls()[tray.is_rolled() :]
        for row, text in enumerate(self._list):
            total = str(before[row][1]) if row < len(before) else ""
            dice = name_of(before[row][0], _LETTERS - 1 - len(total)) if total else ""
            text.show(dice + " " * (_LETTERS - len(dice) - len(total)) + total)

    def show_sum(self, game: ScorePad, is_rolling: bool = False) -> None:
        total = str(game.tray.total()) if game.tray.is_rolled() and not is_rolling else "?"
        is_pushing = game.rules.rolls == PUSH_YOUR_LUCK
        self._sum.show(str(game.pot) if is_pushing else total, 0, WHITE if self._is_dark else INK)

    def _show_bar(self, game: ScorePad) -> None:
        seat, rolls, done = game.seat, game.rules.rolls, game.tray.turn_rolls
        reveal(self._seat, bool(game.has_begun))
        recolour(self._bar, SEATS[seat] if game.has_begun else NAVY)
        self._tag.show(seat, self._faces[seat])
        self._name.tint(ink_on(seat))
        self._name.show(self._names[seat] * game.has_begun)
        self._title.tint(ink_on(seat) if game.has_begun else WHITE)
        if rolls and done:
            self._title.show(f"roll {done}" + f" of {rolls}" * (rolls != PUSH_YOUR_LUCK))
        elif rolls:
            self._title.show(f"round {game.round}")
        elif game.has_begun:
            self._title.show(name_of(game.tray.dice, 13))
        else:
            name = name_of(game.tray.dice, 26)
            self._title.show(name + " " * ((26 - len(name)) // 2))
