"""Farkle: six dice in a row, and below them the button that banks what they have scored."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.pen import Pen
from games.companion.pad.rolling import hands
from games.companion.pad.scoring import farkle
from games.companion.pad.scoring.events import SCORE
from games.companion.pad.scoring.sheet import MOST_CELL
from games.companion.pad.views.seat_bar import SeatBar
from games.companion.pad.views.tray_view import NOWHERE, TOP, TrayView
from lib.core.keys import DOWN, UP, A, across
from lib.core.sound import SAD
from lib.ui.colours import CREAM, GREEN, INK, RED, SAND, WHITE, YELLOW
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, panel, recolour, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BUTTON_Y, _WORDS_Y = 56, 82


class Farkle(Mode):
    """A rolls, left and right choose a die, and up holds it. Down goes to the button, where A banks."""

    name, page = "pad-farkle", "farkle"
    manifest, model = MANIFEST, Pad
    game: Pad

    def build(self) -> None:
        group, self._pen = self.group, Pen(self)
        rect(group, GREEN, 0, TOP, WIDTH, _WORDS_Y - TOP)
        rect(group, CREAM, 0, _WORDS_Y, WIDTH, NOTE_Y - _WORDS_Y)
        self._bar = SeatBar(group, self._pen.scribe, TOP)
        self._button = panel(group, SAND, 14, _BUTTON_Y, 132, 20)
        self._label = Text(group, 17, _BUTTON_Y + 4, "", 21, INK, CENTRED, BIG)
        self._lines = [Text(group, 2, _WORDS_Y + y, "", 31, INK, CENTRED) for y in (2, 13)]
        self._note = note_line(group)
        self._dice = TrayView(layer(group), self.game.tray.sides, (WIDTH, TOP + 6, 27))
        self._die, self._is_on_button = 0, False

    def _in_play(self) -> list[int]:
        """The faces of the latest roll."""
        tray = self.game.tray
        return [face for die, face in enumerate(tray.faces) if not tray.counted >> die & 1]

    def _is_lost(self) -> bool:
        return self.game.tray.is_rolled() and bool(self._in_play()) and not farkle.can_score(self._in_play())

    def _points(self) -> int:
        return min(max(0, self.game.tray.pot + farkle.worth(self.game.tray.newly_held())), MOST_CELL)

    def _why_stuck(self) -> str:
        """Before the next roll, or banking."""
        tray = self.game.tray
        if not (tray.is_rolled() and self._in_play()) or farkle.worth(tray.newly_held()):
            return ""
        return "Every held die must score." if tray.newly_held() else "Hold a die that scores first."

    def _standing(self) -> str:
        sheet, names, seat = self.game.sheet, self._pen.scribe.names, self.game.seat
        others = [other for other in sheet.playing if other != seat]
        best = max(others or [seat], key=lambda other: sheet.totals[other])
        if sheet.last_turns:
            return f"Last turn! {names[best]} has {sheet.totals[best]}"
        if sheet.is_void(seat, 1):
            return "It takes 500 to open."
        return f"{names[best]} has {sheet.totals[best]}" * (best != seat)

    def paint(self, is_rolling: bool = False) -> None:
        game, tray = self.game, self.game.tray
        self._shows_loss = self._is_lost() and not is_rolling
        self._is_on_button = self._is_on_button and tray.is_rolled()
        self._bar.show(str(game.sheet.totals[game.seat]))
        self._dice.show(tray)
        if self._shows_loss:
            label, words = "Farkle!", f"No die scores: {tray.pot} lost." if tray.pot else "No die scores."
        elif tray.is_rolled():
            held = farkle.worth(tray.newly_held())
            label, words = f"Bank {self._points()}", f"{tray.pot} set aside, {held} held"
        else:
            label, words = f"Round {game.sheet.round_of(game.sheet.open_row())}", ""
        self._label.show(label)
        self._label.tint(WHITE if self._shows_loss else INK)
        self._lines[0].show(words)
        self._lines[1].show(self._standing())
        self._paint_cursor()
        self.app.lights.turn(game.seat, len(game.sheet.cells))

    def _paint_cursor(self) -> None:
        tray, die = self.game.tray, NOWHERE
        if self._shows_loss:
            first, note = "[A]next", "The turn is lost."
        elif self._is_on_button:
            first, note = "[A]bank", "[`]back to the dice"
        elif tray.is_rolled():
            die, first = self._die, "[A]roll"
            note = hands.die_keys(self._pen, die) + "[_]bank"
        else:
            first, note = "[A]roll", "[<>]seat"
        recolour(self._button, RED if self._shows_loss else YELLOW if self._is_on_button else SAND)
        self._dice.point(die)
        self._note.show(self._pen.note(note))
        self.legend = self._pen.legend(first)

    def key(self, key: int) -> None:
        game, pen = self.game, self._pen
        if pen.takes(key):
            return
        if key == A:
            self._go_on()
        elif not game.tray.is_rolled():
            pen.move_seat(across(key))
            self.paint()
        elif key == UP and not (self._is_on_button or self._is_lost()):
            hands.hold(pen, self._die)
        else:
            self._is_on_button = key == DOWN
            self._step(across(key))
            self._paint_cursor()

    def _step(self, step: int) -> None:
        """Past the dice that are set aside."""
        for _ in self.game.tray.faces:
            self._die = (self._die + step) % len(self.game.tray.faces)
            if not self.game.tray.counted >> self._die & 1:
                return

    def _go_on(self) -> None:
        pen, points = self._pen, self._points()
        if self._is_lost():
            pen.write(SCORE, self.game.seat, 0)
        elif reason := self._why_stuck():
            self._is_on_button = False
            pen.refuse(reason)
        elif self._is_on_button:
            pen.write(SCORE, self.game.seat, points)
        elif dice := hands.roll(pen):
            self.game.tray.pot, self._die = points, dice[0]
            pen.save()
            self.paint(True)
            self.app.animate(self._tumble(dice))

    def _tumble(self, dice: list[int]) -> Iterator[int]:
        yield from self._dice.tumble(dice, self.game.tray.faces)
        if self._is_lost():
            self.app.sound.play(SAD)
            self.paint()
