"""The dice of Flower Shower on paper."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.paper import MANIFEST, prompts, routes
from games.companion.paper.game import Paper
from games.companion.paper.view import PaperView
from games.companion.parts.trail import Trail
from games.flower_shower.rules import BONUS_REROLL, DARK, REROLL_DARK, REROLL_LIGHT
from lib.core.keys import DOWN, SELECT, UP, A, B, across
from lib.core.lights import HUES
from lib.core.sound import CLICK, RATTLE, SAD
from lib.ui.fonts import note_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

NOWHERE = -1  # the cursor is otherwise on a die; alone, one place further on is the bonus reroll


class Play(Mode):
    """A rolls the next turn. Up points at the dark die, down at its holder's light die, and left and right
    at the other seats'; A then rerolls that die, and B does not. Otherwise B goes back a turn, and A then
    shows the same rolls again. SELECT shows more."""

    name = "paper-dice"
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    game: Paper

    def build(self) -> None:
        self._view = PaperView(self.group, self.game.players, self.faces)
        self._note = note_line(self.group)
        self._trail, self._at, self._remark = Trail(self), NOWHERE, ""

    def _pointed_at(self) -> tuple[int, int, int]:
        """The die under the cursor, the seat that would reroll it, and the rules' action for that."""
        active = self.game.state.active
        if self._at in (DARK, 1 + active):
            return self._at, active, REROLL_DARK if self._at == DARK else REROLL_LIGHT
        die = min(self._at, self.game.players)
        return die, die - 1, BONUS_REROLL

    def paint(self) -> None:
        self._view.show(self.game, self.names[self.game.state.active])
        self._paint_cursor()

    def _paint_cursor(self) -> None:
        game, die = self.game, NOWHERE
        seat = active = game.state.active
        if self._at == NOWHERE or not game.rolled():
            note, self.legend = prompts.for_the_turn(game, self._trail.can_undo_here() or game.can_go_back())
            note, self._remark = self._remark or note, ""
        else:
            die, seat, action = self._pointed_at()
            note, self.legend = prompts.for_a_die(game, die, seat, action, self.names[seat])
        self._view.point(die)
        self._note.show(note)
        self.app.lights.turn(seat, game.players)
        self.app.lights.mark(active, game.players, HUES[active])

    def key(self, key: int) -> None:
        game = self.game
        if key == A and self._at == NOWHERE and game.is_last_turn():
            self.turn_to("sheet")
        elif key == A and self._at == NOWHERE and game.later:
            self._go(1)
        elif key == A:
            self._roll()
        elif key == B and self._at == NOWHERE and self._trail.can_undo_here():
            self._trail.undo()
            self.paint()
        elif key == B and self._at == NOWHERE and game.can_go_back():
            self._go(-1)
        elif key == SELECT:
            self.app.push(routes.more, self, self._trail)
        elif game.rolled():
            own = 1 + game.state.active
            if across(key):
                self._at = 1 + ((self._at if self._at > DARK else own) - 1 + across(key)) % max(
                    2, game.players
                )
            elif key in (UP, DOWN, B):
                self._at = DARK if key == UP else own if key == DOWN else NOWHERE
            self._paint_cursor()

    def uncovered(self) -> None:
        self._at = NOWHERE
        self.paint()

    def _go(self, step: int) -> None:
        self.game.go(step)
        self._trail.save_for_good()
        self.paint()
        self.app.sound.play(CLICK)

    def _roll(self) -> None:
        app, game, remark = self.app, self.game, ""
        if self._at == NOWHERE:
            dice = range(1 + game.players)
            game.roll([app.dice.roll() for _ in dice])
        else:
            die, seat, action = self._pointed_at()
            if not game.may_reroll(seat, action):
                app.sound.play(SAD)
                return
            dice, was, face = range(die, die + 1), game.state.dice[die], app.dice.roll()
            game.reroll(seat, action, face)
            remark = prompts.after_a_reroll(was, face)
        self._at = NOWHERE
        self._trail.save_for_good()
        self.paint()
        app.sound.play(RATTLE)
        app.animate(self._tumble(dice, remark))

    def _tumble(self, dice: range, remark: str) -> Iterator[int]:
        yield from self._view.tumble(dice)
        self._view.land(self.game)
        yield 60
        self._remark = remark
        self.paint()
