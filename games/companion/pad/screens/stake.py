"""Pushing your luck: add to the turn's total, bank it, or lose it."""

from __future__ import annotations

from games.companion import routes
from games.companion.pad.scoring.sheet import MOST_CELL
from lib.core.keys import DOWN, UP, A, B
from lib.ui.colours import NAVY, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import Text, panel
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.rolling.tray import Tray
    from games.companion.pad.screens.dice import DicePage

_FARKLE_DICE = [6] * 6


def worth(tray: Tray) -> int:
    """A first guess: the newly held dice as in Farkle, and for other dice than its six, the sum."""
    if tray.sides != _FARKLE_DICE:
        return max(0, tray.total()) if tray.is_rolled() else 0
    faces = [face for die, face in enumerate(tray.faces) if (tray.held & ~tray.counted) >> die & 1]
    points = 0
    for face in range(1, 7):
        triples, rest = divmod(faces.count(face), 3)
        points += triples * (1000 if face == 1 else 100 * face)
        points += rest * (100 if face == 1 else 50 * (face == 5))
    return points


class Stake(Screen):
    """A adds points, up banks the turn's total, down loses it, and B goes back."""

    name, popup = "pad-stake", True
    legend = "[B]back to the dice"

    def enter(self, dice: DicePage) -> None:
        self._dice, self._pot = dice, dice.game.pot
        panel(self.group, NAVY, 6, 34, 93, 54)
        choices = ("[`]", f"Bank {self._pot}"), ("[A]", "Add points"), ("[_]", f"Lose {self._pot}")
        for row, (button, words) in enumerate(choices):
            Text(self.group, 10, 40 + 16 * row, button, colour=WHITE)
            Text(self.group, 28, 38 + 16 * row, words, colour=WHITE, font=BIG)
        note_line(self.group, "Bank or lose ends the turn.")

    def key(self, key: int) -> None:
        app, dice = self.app, self._dice
        if key == A:
            limits = -min(9999, MOST_CELL + self._pot), min(9999, MOST_CELL - self._pot)
            guess = min(worth(dice.game.tray), limits[1])
            app.replace(routes.ask_number, "Add to this turn", guess, limits, dice.add_to_turn)
        elif key in (UP, DOWN):
            app.answer(dice.bank, self._pot * (key == UP))
        elif key == B:
            app.pop()
