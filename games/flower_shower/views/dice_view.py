"""The corner above the clover: the writer's two dice and their sum."""

from __future__ import annotations

from games.flower_shower.rules import DARK, IGNORE_DARK, PLUS_ONE, split_write
from games.flower_shower.views.sheet_layout import SIDE, TOP
from games.flower_shower.views.tiles import DARK_STYLE, DICE_ART, LIGHT_STYLE
from lib.languages import _
from lib.ui.fonts import BIG
from lib.ui.icons import NO, NONE
from lib.ui.kit import FLUSH_RIGHT, ICONS, Text, load_art, put, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.flower_shower.rules import FlowerShower

ALL = -1
_Y = TOP + 10  # of the large dice; above them stands the turn


class DiceView:
    def __init__(self, group: Group) -> None:
        faces = load_art(DICE_ART)
        self._dark = sprite(group, faces, DARK_STYLE, SIDE + 1, _Y)
        self._light = sprite(group, faces, LIGHT_STYLE, SIDE + 18, _Y)
        self._ignored = sprite(group, ICONS, NONE, SIDE + 3, _Y + 2)
        self._sum = Text(group, SIDE + 37, _Y + 5, width=3, align=FLUSH_RIGHT, font=BIG)
        self._rerolls = Text(group, SIDE + 1, _Y + 16, width=9)
        self._nudge = Text(group, SIDE + 36, _Y - 1, width=2)

    def show(self, state: FlowerShower, seat: int, write: int = 0, number: int = -1) -> None:
        """`seat`'s dice, with the bonuses of `write` marked, and `number` as their sum if there is one."""
        _line, ignore, nudge = split_write(write)
        put(self._dark, 0, DARK_STYLE + state.dice[DARK])
        put(self._light, 0, LIGHT_STYLE + state.dice[1 + seat])
        put(self._ignored, 0, NO if ignore else NONE)
        self._ignored.x = (self._dark if ignore == IGNORE_DARK else self._light).x + 2
        self._nudge.show("" if not nudge else "+1" if nudge == PLUS_ONE else "-1")
        self._sum.show("" if number < 0 else "=%2d" % number)
        self._rerolls.show(_("Rerolls {count}").format(count=state.rerolls) if state.players == 1 else "")

    def tumble(self, which: int) -> Iterator[int]:
        """Throw one of `state.dice`, or ALL, into the air. The faces on the way are only for show."""
        self._sum.show("")
        dice = [] if which > DARK else [(self._dark, DARK_STYLE)]
        if which != DARK:
            dice.append((self._light, LIGHT_STYLE))
        for face, lift in ((0, 1), (5, 0), (0, 1), (2, 0), (0, 1)):
            for die, style in dice:
                die[0], die.y = style + face, _Y - lift
            yield 60
        for die, _style in dice:
            die.y = _Y
