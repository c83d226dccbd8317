"""The corner above the clover: the writer's two dice, their sum, and the others' light dice."""

from __future__ import annotations

from games.flower_shower.rules import DARK, IGNORE_DARK, PLUS_ONE, split_write
from games.flower_shower.views.sheet_layout import SIDE, TOP
from games.flower_shower.views.tiles import BLANK, GARDEN_ART, SMALL_DIE
from lib.ui.fonts import BIG
from lib.ui.icons import NO, NONE
from lib.ui.kit import FLUSH_RIGHT, ICONS, Text, load_art, put, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.flower_shower.rules import FlowerShower

DICE_ART = "/lib/art/dice"
LIGHT_STYLE, DARK_STYLE = 0, 7  # its tiles: the die in the air, then its faces
ALL = -1
_Y = TOP + 12  # of the large dice; above them stands the turn


class DiceView:
    def __init__(self, group: Group, players: int) -> None:
        faces, art = load_art(DICE_ART), load_art(GARDEN_ART)
        self._dark = sprite(group, faces, DARK_STYLE, SIDE + 1, _Y)
        self._light = sprite(group, faces, LIGHT_STYLE, SIDE + 18, _Y)
        self._ignored = sprite(group, ICONS, NONE, SIDE + 3, _Y + 2)
        self._nudge = Text(group, SIDE + 47, _Y - 2, width=2)
        self._sum = Text(group, SIDE + 37, _Y + 5, width=3, align=FLUSH_RIGHT, font=BIG)
        self._below = Text(group, SIDE + 1, _Y + 17, width=11)
        self._others = [sprite(group, art, BLANK, SIDE + 7 + 20 * at, _Y + 16) for at in range(players - 1)]

    def show(self, state: FlowerShower, seat: int, write: int = 0, number: int = -1) -> None:
        """`seat`'s dice, with the bonuses of `write` marked, and `number` as their sum if there is one."""
        _, ignore, nudge = split_write(write)
        put(self._dark, 0, DARK_STYLE + state.dice[DARK])
        put(self._light, 0, LIGHT_STYLE + state.dice[1 + seat])
        put(self._ignored, 0, NO if ignore else NONE)
        self._ignored.x = (self._dark if ignore == IGNORE_DARK else self._light).x + 2
        self._nudge.show("" if not nudge else "+1" if nudge == PLUS_ONE else "-1")
        self._sum.show("" if number < 0 else "=%2d" % number)
        below = "" if self._others else "%s reroll%s" % (state.rerolls or "no", "s" * (state.rerolls != 1))
        for at, small in enumerate(self._others):
            other = at + (at >= seat)
            face = state.dice[1 + other]
            put(small, 0, SMALL_DIE + face if face else BLANK)
            below += "%-4d" % (other + 1) if face else ""
        self._below.show(below.rstrip())

    def tumble(self, which: int) -> Iterator[int]:
        """Throw one of `state.dice`, or ALL, into the air. The faces on the way are only for show."""
        self._sum.show("")
        dice = [] if which > DARK else [(self._dark, DARK_STYLE)]
        if which != DARK:
            dice.append((self._light, LIGHT_STYLE))
        for small in self._others if which == ALL else ():
            put(small, 0, BLANK)
        for face, lift in ((0, 2), (5, 1), (0, 2), (2, 0), (0, 1)):
            for die, style in dice:
                die[0], die.y = style + face, _Y - lift
            yield 60
        for die, _ in dice:
            die.y = _Y
