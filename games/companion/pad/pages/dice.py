"""Plain dice, and the turns of a game with own rules."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.pad import MANIFEST, routes
from games.companion.pad.pad import Pad
from games.companion.pad.pen import Pen
from games.companion.pad.rolling import hands
from games.companion.pad.scoring.events import SCORE
from games.companion.pad.scoring.rules import ANY_ROLLS, PUSH_YOUR_LUCK
from games.companion.pad.scoring.sheet import MOST_CELL
from games.companion.pad.views.dice_panel import DicePanel
from games.companion.pad.views.tray_view import NOWHERE, TrayView
from lib.core.keys import DOWN, RIGHT, UP, A, B, across
from lib.ui.fonts import note_line
from lib.ui.kit import drop, layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SHAKE_MS = 300  # for which a favourite is seen before it rolls


class Dice(Mode):
    """A rolls the dice that are not held. Left and right choose a die, and up holds it or lets it go. Down
    goes to the die below, or else to the score in a game of turns, or else to other dice."""

    name, page = "pad-dice", "dice"
    manifest, model = MANIFEST, Pad
    game: Pad

    def enter(self, favourite: bytes = b"") -> None:  # type: ignore[override]
        """A favourite is shown for a moment, and then rolled."""
        self._favourite = favourite
        super().enter()

    def build(self) -> None:
        self._pen = Pen(self)
        if self._favourite:
            self.game.tray.take(self._favourite)
            self.app.after(_SHAKE_MS)
        self._panel = DicePanel(self.group, self._pen.scribe)
        self._note = note_line(self.group)
        self._view, self._at = TrayView(layer(self.group), self.game.tray.sides), NOWHERE

    def _is_out_of_rolls(self) -> bool:
        rolls = self.game.rules.rolls
        return ANY_ROLLS < rolls <= self.game.tray.turn_rolls and rolls != PUSH_YOUR_LUCK

    def paint(self, is_rolling: bool = False) -> None:
        game, tray = self.game, self.game.tray
        if self._view.sides != tray.sides:
            drop(self.group)
            self._view, self._at = TrayView(layer(self.group), tray.sides), NOWHERE
        if not tray.is_rolled() or self._is_out_of_rolls():
            self._at = NOWHERE
        elif game.rules.rolls:
            self._at = max(0, self._at)
        self._panel.show(is_rolling)
        self._view.show(tray)
        self._paint_cursor()
        if game.has_begun:
            self.app.lights.turn(game.seat, len(game.sheet.cells))

    def _paint_cursor(self) -> None:
        tray, has_turns, at = self.game.tray, self.game.rules.rolls > 0, self._at
        if at != NOWHERE:
            below = "" if self._view.below(at) != NOWHERE else "[_]score" if has_turns else "[_]dice"
            note = hands.die_keys(self._pen, at) + below
        elif has_turns:
            note = "[>]pass without a score" if tray.is_rolled() else "[<>]seat [_]score"
        else:
            note = "[_]other dice" + " [<>]hold" * (tray.is_rolled() and len(tray.faces) > 1)
        self._view.point(at)
        self._note.show(self._pen.note(note))
        first = "[A]score" if self._is_out_of_rolls() else "[A]roll"
        back = "[B]let go" if tray.held and not has_turns else "" if self.game.has_begun else "[B]home"
        self.legend = self._pen.legend(first, back)

    def key(self, key: int) -> None:
        game, pen, has_turns = self.game, self._pen, self.game.rules.rolls > 0
        if key == B and game.tray.held and not has_turns:
            game.tray.held = 0
            pen.save()
            self.paint()
        elif key == B and not game.has_begun:
            self.app.home()
        elif pen.takes(key) or (self.app.keys.repeats and not (across(key) and self._at != NOWHERE)):
            return
        elif key == DOWN and self._view.below(self._at) != NOWHERE:
            self._point(self._view.below(self._at))
        elif key == DOWN and not has_turns:
            self.app.visit(routes.favourites, game.tray.dice)
        elif key == DOWN or (key == A and self._is_out_of_rolls()):
            pen.scribe.turn_to("scores")
        elif key == A:
            self._roll()
        elif key == RIGHT and self._is_out_of_rolls():
            pen.write(SCORE, game.seat, 0)
        elif game.tray.is_rolled() and not self._is_out_of_rolls():
            self._choose(key)
        elif has_turns and not game.tray.is_rolled():
            pen.move_seat(across(key))
            self.paint()

    def _point(self, die: int) -> None:
        self._at = die
        self._paint_cursor()

    def _choose(self, key: int) -> None:
        count = len(self.game.tray.faces)
        if self._at == NOWHERE:
            self._point(count - 1 if across(key) < 0 else 0)
        elif key == UP:
            hands.hold(self._pen, self._at)
        else:
            self._point((self._at + across(key)) % count)

    def tick(self) -> None:
        self._roll()

    def _roll(self) -> None:
        tray = self.game.tray
        if dice := hands.roll(self._pen):
            if self.game.rules.rolls == PUSH_YOUR_LUCK:
                tray.pot = min(max(0, tray.pot + sum([tray.faces[die] for die in dice])), MOST_CELL)
            self._pen.save()
            self.paint(True)
            self.app.animate(self._tumble(dice))

    def _tumble(self, dice: list[int]) -> Iterator[int]:
        yield from self._view.tumble(dice, self.game.tray.faces)
        self._panel.show_sum()
