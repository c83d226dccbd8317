"""The first lesson: eight turns with set dice, on the real sheet and rules. Nothing of it is saved."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.houses import IGNORE, NUDGE
from games.flower_shower.rules import FACE, LINE_MASK, PLUS_ONE, REROLL_LIGHT, FlowerShower
from games.flower_shower.screens.pen import Pen
from games.flower_shower.screens.scenes import Scenes
from games.flower_shower.teaching.coach import Coach
from games.flower_shower.views.desk import Desk
from games.flower_shower.views.dice_view import ALL
from lib.core.keys import SELECT, START, A, B
from lib.game import CHANCE
from lib.languages import _
from lib.route import route
from lib.ui.kit import redraw_all
from lib.ui.screen import Screen

GARDEN = bytes((NUDGE, 1, 9, 1, 7, 2, 11, IGNORE, 1, 12, 1, 8, 1, 4, 0, 0))
DICE = (3, 4, 4, 1, 2, 4, 1, 1, 4, 5, 6, 5, 4, 6, 5, 1, 3)  # dark and light in turn, with one reroll
# The action of each step. After its greeting, lesson.txt has a line before each and a line after.
STEPS = (1, 2, 2, CACTI, 0, 3 + PLUS_ONE, 4, REROLL_LIGHT, CLOVER)
_QUESTIONS = (2, 4)  # the steps whose droplet is not framed at first
_BONUS_ARMED = 2 * len(STEPS) + 1  # the last line of lesson.txt
_TURNS = 8


class Lesson(Screen):
    """The keys are those of a game, but A helps along where it would go wrong. B or START leaves."""

    name = "flower-lesson"

    def enter(self, then_play: bool) -> None:
        """`then_play` goes on to the saved game afterwards, and not back to the set-up."""
        self._then_play, self._step, self._dice = then_play, 0, iter(DICE)
        self._state = FlowerShower(1, GARDEN)
        for _droplet in range(2):  # so that three alike take one turn
            self._state.sheets[0].write(CLOVER, 8)
        self._desk = desk = Desk(self.group, self._state, [_("Lesson")], [0], _TURNS, compact=True)
        self._pen, self._scenes = Pen(desk), Scenes(self.app, desk, self._show)
        self._coach = Coach(self.group, desk.view.layout)
        self._show()

    def uncovered(self) -> None:
        self._show()

    def _show(self) -> None:
        state, coach, step = self._state, self._coach, self._step
        coach.stop_pointing()
        if state.actor == CHANCE:
            if step:
                self._scenes.result(state)
            else:
                self._scenes.waiting(state, 0)
            coach.say(2 * step)
            self.legend = _("[A]done") if step == len(STEPS) else _("[A]roll [B]skip the lesson")
            return
        self._scenes.writing(state)
        self._pen.show(state)
        coach.say(_BONUS_ARMED if self._pen.bonuses else 2 * step + 1)
        if self._needs_menu():
            self.legend = _("[SELECT]more [B]skip the lesson")
            return
        if step not in _QUESTIONS and not self._pen.bonuses:
            coach.point(state.sheets[0], STEPS[step] & LINE_MASK)
        self._offer_write()

    def _offer_write(self) -> None:
        is_there = self._pen.write() == STEPS[self._step]
        self.legend = _("[A]write [@]move [B]skip") if is_there else _("[A]show me [@]move [B]skip")

    def _needs_menu(self) -> bool:
        """For the reroll, or to arm the bonus."""
        return STEPS[self._step] & ~LINE_MASK != self._pen.bonuses

    def key(self, key: int) -> None:
        state, pen = self._state, self._pen
        if key in (B, START) or (key == A and self._step == len(STEPS)):
            self._finish()
        elif state.actor == CHANCE:
            if key == A:
                self._roll()
        elif key in (A, SELECT) and self._needs_menu():
            menu = route("games.flower_shower.screens.actions_menu.ActionsMenu")
            only = STEPS[self._step] & ~LINE_MASK
            self.app.push(menu, self._desk, state, pen.bonuses, self._act, self._arm, None, None, only)
        elif key != A:
            pen.steer(state, key)
            if not self._needs_menu():
                self._offer_write()
        elif pen.write() != STEPS[self._step]:
            self._coach.point(state.sheets[0], STEPS[self._step] & LINE_MASK)
            pen.point(state, STEPS[self._step] & LINE_MASK)
            self._offer_write()
        else:
            self._act(pen.write())

    def _arm(self, bonuses: int) -> None:
        self._pen.bonuses = bonuses
        self._show()
        redraw_all()  # the menu has gone, and the coach has new words

    def _act(self, action: int) -> None:
        self._step += 1
        self._coach.stop_pointing()
        self._state.apply(action)
        if action == REROLL_LIGHT:
            self._roll()
        else:
            self.app.animate(self._scenes.watering(self._state))

    def _roll(self) -> None:
        state = self._state
        die = ALL if state.rolling_all else state.due
        while state.actor == CHANCE:
            state.apply(FACE + next(self._dice))
        self._pen.take(self._first_line())
        self.app.animate(self._scenes.rolling(state, die))

    def _first_line(self) -> int:
        """Where the pen starts: off the droplet that is to be found, but on the row that needs the bonus."""
        step = STEPS[self._step]
        if PLUS_ONE <= step < REROLL_LIGHT:
            return step & LINE_MASK
        return next(line for line in self._state.sheets[0].open_lines() if line != step)

    def _finish(self) -> None:
        if self._then_play:
            self.app.play(MANIFEST)
        else:
            self.app.pop()
