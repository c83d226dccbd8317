"""Five dice: the dice above, and below them the card of the seat that has them."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.pen import Pen
from games.companion.pad.rolling import hands
from games.companion.pad.scoring import five_dice
from games.companion.pad.scoring.events import BOX
from games.companion.pad.scoring.five_dice import UPPER
from games.companion.pad.scoring.rules import REAL_DICE
from games.companion.pad.views.card_view import CardView
from games.companion.pad.views.tray_view import NOWHERE
from lib.core.keys import DOWN, UP, A, B, across, down
from lib.ui.fonts import note_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_DICE = 5
_PAR = (3, 6, 9, 12, 15, 18, 21, 14, 16, 22, 26, 14, 24)  # what a box is worth keeping for


class Card(Mode):
    """A rolls, left and right choose a die, up holds it, and down goes to the card. There the directions
    choose a box and A fills it. Real dice go in one by one: the directions turn a die, and A takes it."""

    name, page = "pad-card", "card"
    manifest, model = MANIFEST, Pad
    game: Pad

    def build(self) -> None:
        self._pen = Pen(self)
        self._view, self._note = CardView(self.group, self._pen.scribe), note_line(self.group)
        self._is_real = self.game.rules.options & REAL_DICE > 0
        self._typed: list[int] = []  # real dice, of which the last is still being turned
        self._die, self._box = 0, NOWHERE

    def _has_rolls_left(self) -> bool:
        return self.game.tray.turn_rolls < self.game.rules.rolls

    def _open_boxes(self) -> list[int]:
        game = self.game
        return game.sheet.cards[game.seat].open_to(game.tray.faces) if game.tray.is_rolled() else []

    def _best_box(self) -> int:
        card, faces = self.game.sheet.cards[self.game.seat], self.game.tray.faces
        return max(self._open_boxes(), key=lambda box: card.worth(box, faces) - _PAR[box])

    def paint(self, is_rolling: bool = False) -> None:
        game, tray = self.game, self.game.tray
        if not tray.is_rolled():
            self._die, self._box = 0, NOWHERE
        elif not (is_rolling or self._has_rolls_left() or self._box in self._open_boxes()):
            self._box = self._best_box()
        self._view.show([] if is_rolling else self._open_boxes(), self._is_real)
        self._paint_cursor()
        self.app.lights.turn(game.seat, len(game.sheet.cells))

    def _paint_cursor(self) -> None:
        tray, die, back = self.game.tray, NOWHERE, ""
        if self._box != NOWHERE:
            first, note = "[A]write", "[@]choose a box"
            back = "[B]dice" * (self._is_real or self._has_rolls_left())
        elif self._typed:
            die, first, note, back = len(self._typed) - 1, "[A]next", "[@]turn it to the face", "[B]back"
        elif tray.is_rolled():
            die, first = self._die, "[A]roll"
            note = hands.die_keys(self._pen, die) + "[_]card"
        else:
            first, note = "[A]dice" if self._is_real else "[A]roll", "[<>]seat"
        self._view.dice.show_faces((self._typed + [0] * _DICE)[:_DICE] if self._typed else tray.faces)
        self._view.point(die, self._box)
        self._note.show(self._pen.note(note))
        self.legend = self._pen.legend(first, back)

    def key(self, key: int) -> None:
        game, pen = self.game, self._pen
        if key == B and (self._typed or (self._box != NOWHERE and (self._is_real or self._has_rolls_left()))):
            self._back_to_the_dice()
        elif pen.takes(key):
            return
        elif self._box != NOWHERE:
            self._on_the_card(key)
        elif self._typed:
            self._type(key)
        elif key == A and self._is_real:
            if hands.may_play(pen):
                self._typed = [1]
                self._paint_cursor()
        elif key == A:
            self._roll()
        elif not game.tray.is_rolled():
            pen.move_seat(across(key))
            self.paint()
        elif key == UP:
            hands.hold(pen, self._die)
        else:
            self._die = (self._die + across(key)) % _DICE
            self._box = self._best_box() if key == DOWN else NOWHERE
            self._paint_cursor()

    def _back_to_the_dice(self) -> None:
        tray, self._box, self._pen.is_armed = self.game.tray, NOWHERE, False
        if self._is_real and tray.is_rolled():
            self._typed = tray.faces
            tray.take(tray.dice)
        else:
            self._typed = self._typed[:-1]
        self.paint()

    def _type(self, key: int) -> None:
        """Each die starts on the face of the one before, since alike dice are read out together."""
        typed, tray = self._typed, self.game.tray
        if key == A and len(typed) == _DICE:
            tray.faces, tray.turn_rolls, self._typed = typed, self.game.rules.rolls, []
            self._pen.save()
            self.paint()
            return
        if key == A:
            typed.append(typed[-1])
        typed[-1] = (typed[-1] - 1 + across(key) - down(key)) % 6 + 1
        self._paint_cursor()

    def _on_the_card(self, key: int) -> None:
        box, boxes = self._box, self._open_boxes()
        column = [other for other in boxes if (other < UPPER) == (box < UPPER)]
        if key == A:
            self._pen.write(BOX + box, self.game.seat, five_dice.number_of(self.game.tray.faces))
            return
        if across(key):
            beside = box + UPPER if box < UPPER else box - UPPER
            others = [other for other in boxes if other not in column] or [box]
            self._box = min(others, key=lambda other: abs(other - beside))
        elif key == UP and box == column[0] and self._has_rolls_left():
            self._box = NOWHERE
            self.app.keys.stop_repeat()
        else:
            self._box = column[(column.index(box) + down(key)) % len(column)]
        self._paint_cursor()

    def _roll(self) -> None:
        if dice := hands.roll(self._pen):
            self._pen.save()
            self.paint(True)
            self.app.animate(self._tumble(dice))

    def _tumble(self, dice: list[int]) -> Iterator[int]:
        yield from self._view.dice.tumble(dice, self.game.tray.faces)
        self.paint()
