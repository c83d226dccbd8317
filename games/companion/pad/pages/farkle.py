"""Farkle: six dice in a row, and below them the button that banks what they have scored."""

from __future__ import annotations

from games.companion.bases.dice_page import DicePage
from games.companion.pad.scoring import farkle
from games.companion.pad.scoring.events import SCORE
from games.companion.pad.views.tray_view import NOWHERE, TOP, TrayView
from lib.core.keys import DOWN, UP, A
from lib.core.sound import SAD
from lib.languages import _
from lib.ui.colours import CREAM, GREEN, INK, RED, SAND, WHITE, YELLOW
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, panel, recolour, rect

_BUTTON_Y, _WORDS_Y = 56, 82


class Farkle(DicePage):
    """A rolls, left and right choose a die, and up holds it. Down goes to the button, where A banks."""

    name, page = "pad-farkle", "farkle"

    def build(self) -> None:
        group, self._is_on_button = self.group, False
        rect(group, GREEN, 0, TOP, WIDTH, _WORDS_Y - TOP)
        rect(group, CREAM, 0, _WORDS_Y, WIDTH, NOTE_Y - _WORDS_Y)
        self.build_bar(TOP)
        self._button = panel(group, SAND, 14, _BUTTON_Y, 132, 20)
        self._label = Text(group, 17, _BUTTON_Y + 4, "", 21, INK, CENTRED, BIG)
        self._lines = [Text(group, 2, _WORDS_Y + y, "", 31, INK, CENTRED) for y in (2, 13)]
        self._note = note_line(group)
        self.dice = TrayView(layer(group), self.game.tray.sides, (WIDTH, TOP + 6, 27))

    def _in_play(self) -> list[int]:
        """The faces of the latest roll."""
        tray = self.game.tray
        return [face for die, face in enumerate(tray.faces) if not tray.counted >> die & 1]

    def _is_lost(self) -> bool:
        return self.game.tray.is_rolled() and bool(self._in_play()) and not farkle.can_score(self._in_play())

    def _why_stuck(self) -> str:
        """Before the next roll, or banking."""
        tray = self.game.tray
        if not (tray.is_rolled() and self._in_play()) or farkle.worth(tray.newly_held()):
            return ""
        return _("Every held die must score.") if tray.newly_held() else _("Hold a die that scores first.")

    def _standing(self) -> str:
        sheet, names, seat = self.game.sheet, self.names, self.game.seat
        others = [other for other in sheet.playing if other != seat]
        best = max(others or [seat], key=lambda other: sheet.totals[other])
        if sheet.is_void(seat, 1) and not sheet.last_turns:
            return _("It takes 500 to open.")
        words = _("Last turn! {name} has {score}") if sheet.last_turns else _("{name} has {score}")
        return words.format(name=names[best], score=sheet.totals[best]) * (best != seat)

    def paint(self) -> None:
        game, tray = self.game, self.game.tray
        self._shows_loss = self._is_lost() and not self.is_rolling
        self._is_on_button = self._is_on_button and tray.is_rolled()
        if self.die < 0 or self.is_rolling:
            self.die = (tray.free() or [0])[0]
        self.paint_turn(str(game.sheet.totals[game.seat]))
        if self._shows_loss:
            label, words = (
                _("Farkle!"),
                _("No die scores: {points} lost.") if tray.pot else _("No die scores."),
            )
        elif tray.is_rolled():
            label = _("Bank {points}").format(points=game.turn_points())
            words = _("{points} set aside, {count} held")
        else:
            label, words = _("Round {number}").format(number=game.sheet.round_of(game.sheet.open_row())), ""
        self._label.show(label)
        self._label.tint(WHITE if self._shows_loss else INK)
        self._lines[0].show(words.format(points=tray.pot, count=farkle.worth(tray.newly_held())))
        self._lines[1].show(self._standing())
        self.paint_cursor()

    def paint_cursor(self) -> None:
        tray, die = self.game.tray, NOWHERE
        if self._shows_loss:
            first, note = _("[A]next"), _("The turn is lost.")
        elif self._is_on_button:
            first, note = _("[A]bank"), _("[`]back to the dice")
        elif tray.is_rolled():
            die, first, note = self.die, _("[A]roll"), self.die_keys() + _("[_]bank")
        else:
            first, note = _("[A]roll"), _("[<>]seat")
        recolour(self._button, RED if self._shows_loss else YELLOW if self._is_on_button else SAND)
        self.dice.point(die)
        self._note.show(self.note(note))
        self.show_keys(first)

    def key(self, key: int) -> None:
        if self.takes(key):
            return
        was_on_button, self._is_on_button = self._is_on_button, key == DOWN
        if key == A and self._is_lost():
            self.write(SCORE, self.game.seat, 0)
        elif key == A and self._why_stuck():
            self.refuse(self._why_stuck())
        elif key == A and was_on_button:
            self.write(SCORE, self.game.seat, self.game.turn_points())
        elif key == A:
            self.roll()
        elif key == UP and (was_on_button or self._is_lost()):
            self.paint_cursor()
        else:
            self.point(key)

    def landed(self) -> None:
        if self._is_lost():
            self.app.sound.play(SAD)
            self.paint()
