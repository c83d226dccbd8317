"""The first lesson: seven turns with set dice, on the real sheet and rules. Nothing of it is saved."""

from __future__ import annotations

from games.flower_shower.garden import CACTI, CLOVER, IGNORE, NUDGE
from games.flower_shower.rules import LINE_MASK, PLUS_ONE, REROLL_LIGHT, FlowerShower
from games.flower_shower.screens.play import Play
from games.flower_shower.views.desk import Desk
from lib.core.keys import SELECT, START, A, B
from lib.match import Match, new_log
from lib.play.tips import line_of
from lib.ui.colours import NAVY, WHITE
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, rect, redraw_all

GARDEN = bytes((NUDGE, 1, 7, 1, 5, 1, 9, IGNORE, 1, 6, 1, 12, 2, 14, 0, 0))
DICE = (3, 4, 6, 2, 6, 5, 1, 1, 2, 3, 4, 1, 5, 6, 5)  # dark and light in turn, with one reroll
# The action of each step. After its greeting, lesson.txt has a line before each and a line after.
STEPS = (0, 3, CLOVER, CACTI, 1, REROLL_LIGHT, 2, 4 + PLUS_ONE)
_TURNS, _PANEL_Y = 7, 77


class Lesson(Play):
    """As in a game, but A helps along where it would go wrong. B or START leaves."""

    def enter(self, then_play: bool) -> None:
        """`then_play` goes on to the saved game afterwards, and not back to the set-up."""
        self._then_play, self._step, self._thrown = then_play, 0, 0
        self.match = Match(FlowerShower, new_log(bytes(1), GARDEN))
        self.names, self.faces, self._people = ["Lesson"], [0], [0]
        self._holder, self._shows_result = 0, False
        self.desk = Desk(self.group, self.match.state, self.names, self.faces, True)
        self.desk.turns = _TURNS
        self._target = Frame(self.group)
        coach = layer(self.group)
        self.group.insert(self.group.index(self.desk.cards), self.group.pop())  # under the bonus's card
        rect(coach, NAVY, 0, _PANEL_Y, WIDTH, NOTE_Y - _PANEL_Y)
        self._lines = [Text(coach, 2, _PANEL_Y + y, "", 26, WHITE, CENTRED, BIG) for y in (2, 15)]
        self.refresh()

    def save(self) -> None:
        pass

    def tip(self, state: FlowerShower) -> str:
        return ""

    def throw(self) -> int:
        self._thrown += 1
        return DICE[self._thrown - 1]

    def _coach(self, number: int) -> None:
        """Say this line of lesson.txt."""
        for line, words in zip(
            self._lines, (line_of(self.manifest.file("teaching/lesson.txt"), number) + "|").split("|")
        ):
            line.show(words)

    def _needs_menu(self) -> bool:
        action = STEPS[self._step]
        return action == REROLL_LIGHT or action & ~LINE_MASK != self.bonuses

    def show(self) -> None:
        super().show()
        self.name, step = "flower-lesson", self._step
        self._target.hide()
        if not self.is_writing:
            self._coach(2 * step)
            self.legend = "[A]done" if step == len(STEPS) else "[A]roll [B]skip the lesson"
        elif self._needs_menu():
            self._coach(2 * step + 1)
            self.legend = "[SELECT]more [B]skip the lesson"
        else:
            self._coach(2 * step + (3 if self.bonuses else 1))
            x, y = self.desk.view.spot(STEPS[step] & LINE_MASK, 1)
            self._target.around(x - 2, y - 1, 13, 11)
            self.legend = "[A]write [@]move [B]skip lesson"

    def key(self, key: int) -> None:
        if key in (B, START) or (key == A and self._step == len(STEPS)):
            self.finish()
        elif not self.is_writing:
            if key == A:
                self.go_on()
        elif key in (A, SELECT) and self._needs_menu():
            self.open_menu(STEPS[self._step] & ~LINE_MASK)
        elif key == A and self.line != STEPS[self._step] & LINE_MASK:
            self.point(STEPS[self._step] & LINE_MASK)
        elif key != SELECT:
            self.write_key(key)

    def arm(self, bonuses: int) -> None:
        redraw_all()  # with the menu gone and new words to say, one whole frame is less
        super().arm(bonuses)

    def act(self, action: int) -> None:
        self._step += 1
        self._target.hide()
        super().act(action)

    def finish(self) -> None:
        if self._then_play:
            self.app.play(self.manifest)
        else:
            self.app.pop()
