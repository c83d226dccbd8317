"""The corner above the clover: the two dice of the seat that writes, their sum, and everyone's light die."""

from __future__ import annotations

from games.flower_shower.rules import DARK, IGNORE_DARK, PLUS_ONE, SOLO_REROLLS, split_write
from games.flower_shower.views.sheet_view import SIDE, TOP
from games.flower_shower.views.tiles import BLANK, LIGHT_DIE, SMALL_DIE
from lib.ui.colours import RED, WHITE
from lib.ui.fonts import BIG
from lib.ui.icons import NO, NONE
from lib.ui.kit import CENTRED, ICONS, WIDTH, Text, load_art, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.flower_shower.rules import FlowerShower
    from lib.ui.kit import Art

LIGHT_STYLE, DARK_STYLE = 0, 7  # tiles of lib/art/dice: the die in the air, then its faces
ALL = -1


class DiceView:
    def __init__(self, group: Group, art: Art, players: int) -> None:
        rect(group, WHITE, SIDE, TOP, WIDTH - SIDE, 31)
        self.art = faces = load_art("/lib/art/dice")
        self._dark = sprite(group, faces, DARK_STYLE, SIDE + 1, TOP + 2)
        self._light = sprite(group, faces, LIGHT_STYLE, SIDE + 19, TOP + 2)
        self._ignored = sprite(group, ICONS, NONE, SIDE + 3, TOP + 4)
        self._nudge = Text(group, SIDE + 36, TOP, width=2, colour=RED)
        Text(group, SIDE + 38, TOP + 6, "=")
        self._sum = Text(group, SIDE + 45, TOP + 4, width=2, align=CENTRED, font=BIG)
        Text(
            group,
            SIDE + (3 if players == 1 else 0),
            TOP + 21,
            "redo" if players == 1 else "1  2  3  4"[: 3 * players - 2],
        )
        places = range(26, 26 + 11 * SOLO_REROLLS, 11) if players == 1 else range(4, 15 * players, 15)
        self._small = [sprite(group, art, BLANK, SIDE + x, TOP + 21) for x in places]

    def show(self, state: FlowerShower, seat: int, write: int = 0, number: int = -1) -> None:
        """`seat`'s dice, with the bonuses of `write` marked, and `number` as their sum if there is one."""
        _, ignore, nudge = split_write(write)
        put(self._dark, 0, DARK_STYLE + state.dice[DARK])
        put(self._light, 0, LIGHT_STYLE + state.dice[1 + seat])
        put(self._ignored, 0, NO if ignore else NONE)
        self._ignored.x = (self._dark if ignore == IGNORE_DARK else self._light).x + 2
        self._nudge.show("" if not nudge else "+1" if nudge == PLUS_ONE else "-1")
        self._sum.show("?" if number < 0 else str(number))
        for at, small in enumerate(self._small):
            if state.players == 1:
                put(small, 0, LIGHT_DIE if at < state.rerolls else BLANK)
            else:
                put(small, 0, SMALL_DIE + state.dice[1 + at] if state.dice[1 + at] else BLANK)

    def tumble(self, which: int) -> Iterator[int]:
        """Throw one of `state.dice`, or ALL, into the air. The faces on the way are only for show."""
        self._sum.show("?")
        dice = [] if which > DARK else [(self._dark, DARK_STYLE)]
        if which != DARK:
            dice.append((self._light, LIGHT_STYLE))
        for face, lift in ((0, 2), (5, 1), (0, 2), (2, 0), (0, 1)):
            for die, style in dice:
                die[0], die.y = style + face, TOP + 2 - lift
            yield 60
        for die, _ in dice:
            die.y = TOP + 2
