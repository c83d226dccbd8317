"""Putting a handful together: how many dice of each kind, and what to add."""

from __future__ import annotations

from games.companion.pad.rolling.handful import KEEP_AT, KINDS, MOST_DICE, MOST_MODIFIER, modifier_of
from games.companion.pad.rolling.names import DIE, name_of
from games.companion.pad.views.tray_view import SHAPES, shape_of
from games.companion.views.figures import Fitted
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import SAD
from lib.languages import _, pgettext
from lib.ui.colours import INK, NAVY, SLATE, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.kit import CENTRED, Text, rect, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PITCH, _TOP, _HIGH = 20, 28, 52
_MODIFIER, _COLUMNS = len(KINDS), len(KINDS) + 1
_LEGENDS = (
    _("[A]OK[B]no[SELECT]keep all"),
    _("[A]OK[B]no[SELECT]keep highest"),
    _("[A]OK[B]no[SELECT]keep lowest"),
)


class Mixer(Screen):
    """The directions choose and change a column, and SELECT which dice count. A is done; B cancels."""

    name = "pad-mixer"

    def enter(self, dice: bytes, keep: Callable[[bytes], None]) -> None:
        group, self._keep, self._kept = self.group, keep, dice[KEEP_AT]
        page(group, _("Which dice?"))
        self._values, self._figures = list(dice[:_MODIFIER]) + [modifier_of(dice)], []
        for column in range(_COLUMNS):
            x = column * _PITCH
            rect(group, WHITE, x + 1, _TOP + 32, _PITCH - 2, _HIGH - 32)
            if column < _MODIFIER:
                sprite(group, SHAPES, shape_of(KINDS[column]), x + 1, _TOP + 2)
            label = f"{DIE}{KINDS[column]}" if column < _MODIFIER else pgettext("3 letters", "add")
            Text(group, x, _TOP + 21, label, 4, align=CENTRED)
            self._figures.append(Fitted(group, x + 1, _TOP + 32, _PITCH - 2, _HIGH - 32))
        self._name = Text(group, 2, 88, "", 26, NAVY, CENTRED, BIG)
        self._frame, self._note = Frame(group, thickness=1), note_line(group)
        self._at = min([column for column in range(_MODIFIER) if dice[column]])
        for column in range(_COLUMNS):
            self._paint(column)
        self._point()

    def _dice(self) -> bytes:
        return bytes(self._values[:_MODIFIER] + [self._kept, self._values[_MODIFIER] & 255])

    def _paint(self, column: int) -> None:
        value = self._values[column]
        text = "+" * (column == _MODIFIER and value > 0) + str(value)
        self._figures[column].show(text, 0, INK if value else SLATE)
        self._name.show(name_of(self._dice(), 26) if any(self._values[:_MODIFIER]) else _("no dice"))
        self.legend = _LEGENDS[self._kept]

    def _point(self, note: str = "") -> None:
        self._frame.around(self._at * _PITCH + 1, _TOP, _PITCH - 2, _HIGH)
        self._note.show(note or _("[<>]kind [^]more or fewer"))

    def _refuse(self, reason: str) -> None:
        self._point(reason)
        self.app.sound.play(SAD)

    def key(self, key: int) -> None:
        values, at = self._values, self._at
        dice, value = sum(values[:_MODIFIER]), values[at] - down(key)
        if key == A and dice:
            self.app.answer(self._keep, self._dice())
        elif key == A:
            self._refuse(_("Take at least one die."))
        elif key == B:
            self.app.pop()
        elif key == SELECT:
            self._kept = (self._kept + 1) % len(_LEGENDS)
            self._paint(at)
        elif at < _MODIFIER and dice - down(key) > MOST_DICE:
            self._refuse(_("At most {count} dice.").format(count=MOST_DICE))
        elif down(key):
            values[at] = min(max(-MOST_MODIFIER if at == _MODIFIER else 0, value), MOST_MODIFIER)
            self._paint(at)
            self._point()
        else:
            self._at = (at + across(key)) % _COLUMNS
            self._point()
