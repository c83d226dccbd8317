"""The pad's dice."""

from __future__ import annotations

from games.companion.pad import routes
from games.companion.pad.scoring.house_rules import ANY_ROLLS, PUSH_YOUR_LUCK
from games.companion.pad.screens.pad_page import PadPage
from games.companion.pad.views import dice_prompts
from games.companion.pad.views.dice_panel import DicePanel
from games.companion.pad.views.tray_view import SHAPES, TrayView
from games.companion.parts.trail import Trail
from lib.core.keys import DOWN, SELECT, UP, A, B, across
from lib.core.sound import CLICK, RATTLE, SAD
from lib.ui.fonts import note_line
from lib.ui.kit import drop, layer, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


NOWHERE = -1  # the cursor is otherwise on a die
_SHAKE_MS = 300  # for which a favourite is seen before it rolls
_AT_ONCE = 3  # large dice that a frame has time to draw


class DicePage(PadPage):
    """A rolls the dice that are not held. Left and right choose a die, and up holds it or lets it go. Down
    ends a turn, or in a game without turns offers other dice. B undoes, and SELECT shows more."""

    name, page = "pad-dice", "dice"

    def _take(self, favourite: bytes) -> None:
        self.game.tray.take(favourite)
        self.uncovered()
        self.app.after(_SHAKE_MS)

    def uncovered(self) -> None:
        self._at = NOWHERE
        super().uncovered()

    def tick(self) -> None:
        self._roll()

    def build(self) -> None:
        self.trail = Trail(self)
        self._shapes = load_art(SHAPES)
        self._panel = DicePanel(self.group, self.names, self.faces)
        self._note = note_line(self.group)
        self._view = TrayView(layer(self.group), self._shapes, self.game.tray.sides)
        self._at = NOWHERE

    def _is_out_of_rolls(self) -> bool:
        return ANY_ROLLS < self.game.rules.rolls <= self.game.tray.turn_rolls and not self._is_pushing()

    def _is_pushing(self) -> bool:
        return self.game.rules.rolls == PUSH_YOUR_LUCK

    def paint(self, is_rolling: bool = False) -> None:
        game, tray = self.game, self.game.tray
        if self._view.sides != tray.sides:
            drop(self.group)
            self._view, self._at = TrayView(layer(self.group), self._shapes, tray.sides), NOWHERE
        if not tray.is_rolled() or self._is_out_of_rolls():
            self._at = NOWHERE
        elif game.rules.rolls:
            self._at = max(0, self._at)
        self._panel.show(game, is_rolling)
        self._view.show(tray)
        self._paint_cursor()
        self.legend = dice_prompts.buttons(game, self._is_out_of_rolls(), self.trail.can_undo())
        if game.has_begun:
            self.app.lights.turn(game.seat, game.players)

    def _paint_cursor(self) -> None:
        self._view.point(self._at)
        self._note.show(self.remark or dice_prompts.directions(self.game, self._is_out_of_rolls(), self._at))
        self.remark = ""

    def key(self, key: int) -> None:
        game = self.game
        if key == SELECT:
            self.app.push(routes.more, self)
        elif key == A and (game.is_over() or self._is_out_of_rolls()):
            self.go_on("scores")
        elif key == A:
            self._roll()
        elif key == B:
            self._go_back()
        elif key == DOWN:
            if not self.app.keys.repeats:
                self._end_turn()
        elif game.tray.is_rolled() and not self._is_out_of_rolls():
            self._choose(key)

    def _go_back(self) -> None:
        if self.trail.can_undo():
            self.undo()
        elif self.game.has_begun:
            self.remark = "A roll cannot be undone." if self.game.tray.is_rolled() else "Nothing to undo."
            self._paint_cursor()
        else:
            self.app.home()

    def _choose(self, key: int) -> None:
        tray = self.game.tray
        if self._at == NOWHERE:
            self._at = len(tray.faces) - 1 if across(key) < 0 else 0
        elif key == UP and not self.app.keys.repeats:
            if tray.counted >> self._at & 1:
                self.remark = "That die is set aside."
            else:
                tray.held ^= 1 << self._at
                self.trail.save_and_show()
                return
        else:
            self._at = (self._at + across(key)) % len(tray.faces)
        self._paint_cursor()

    def _end_turn(self) -> None:
        game = self.game
        if self._is_pushing():
            self.app.push(routes.stake, self)
        elif not game.rules.rolls:
            self.app.push(routes.favourites, game.tray.dice, self._take)
        else:
            if not game.is_over():
                game.pass_turn()
                self.trail.save()
                self.app.sound.play(CLICK)
            self.go_on("dice")

    def add_to_turn(self, points: int) -> None:
        game = self.game
        game.pot, game.tray.counted = game.pot + points, game.tray.held
        self.trail.save_and_show()

    def bank(self, points: int) -> None:
        self.score(points)
        self.go_on("dice")

    def _roll(self) -> None:
        app, tray = self.app, self.game.tray
        free = tray.free()
        if not free and not self._is_pushing():
            self.remark = "All dice are held."
            self._paint_cursor()
            app.sound.play(SAD)
            return
        free = free or list(range(len(tray.faces)))  # whoever has set every die aside rolls them all again
        faces = [app.dice.roll(tray.sides[die]) for die in free]
        if len(free) == len(tray.faces):
            tray.held = 0
        tray.counted = tray.held * self._is_pushing()
        tray.land(faces)
        self.trail.save_for_good()
        self.paint(True)
        app.sound.play(RATTLE)
        app.animate(self._tumble(free))

    def _tumble(self, dice: list[int]) -> Iterator[int]:
        view, count = self._view, len(self._view.sides)
        size = 1 if count < 3 else _AT_ONCE if count < 7 else 2 * _AT_ONCE
        parts = [dice[at : at + size] for at in range(0, len(dice), size)]
        view.spin(dice, 0)
        for frame in range(1, 5):
            yield 45
            view.spin(parts[frame % len(parts)], frame)
        for part in parts:
            yield 45
            view.land(part, self.game.tray.faces)
        yield 45
        self._panel.show_sum(self.game)
