"""Pushing your luck: add to the turn's total, bank it, or lose it."""

from __future__ import annotations

from games.companion import routes
from games.companion.pad.sheet import MOST_CELL
from lib.ui.icons import NO, PENCIL, YES
from lib.ui.menu import Menu, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.screens.dice import DicePage
    from games.companion.pad.tray import Tray
    from lib.ui.menu import Row

_FARKLE_DICE = [6] * 6


def worth(tray: Tray) -> int:
    """A first guess: the newly held dice as in Farkle, and for other dice than its six, the sum."""
    if tray.sides != _FARKLE_DICE:
        return max(0, tray.total()) if tray.is_rolled() else 0
    faces = [face for die, face in enumerate(tray.faces) if (tray.held & ~tray.counted) >> die & 1]
    points = 0
    for face in range(1, 7):
        triples, rest = divmod(faces.count(face), 3)
        points += triples * (1000 if face == 1 else 100 * face) + rest * (
            100 if face == 1 else 50 * (face == 5)
        )
    return points


class Stake(Menu):
    name, popup = "pad-stake", True

    def enter(self, dice: DicePage) -> None:
        self._dice, self._pot = dice, dice.game.pot
        self.build(24, 112)

    def rows(self) -> list[Row]:
        app, dice, pot = self.app, self._dice, self._pot
        return [
            command(PENCIL, "Add points", "To this turn's total.", self._ask),
            command(YES, f"Bank {pot}", "Score it and pass the dice.", lambda: app.answer(dice.bank, pot)),
            command(NO, f"Lose {pot}", "Score 0 and pass the dice.", lambda: app.answer(dice.bank, 0)),
        ]

    def _ask(self) -> None:
        limits = -min(9999, MOST_CELL + self._pot), min(9999, MOST_CELL - self._pot)
        guess = min(worth(self._dice.game.tray), limits[1])
        self.app.replace(routes.ask_number, "Add to this turn", guess, limits, self._dice.add_to_turn)
