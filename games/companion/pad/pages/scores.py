"""The last rows of the sheet, and wheels for the chosen seat's score."""

from __future__ import annotations

from games.companion.bases.mode import FACES, Mode
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.pen import Pen
from games.companion.pad.scoring import darts, farkle
from games.companion.pad.scoring.events import SCORE, START
from games.companion.pad.scoring.rules import DARTS, DOWN_TO_ZERO, FARKLE, HEARTS
from games.companion.pad.scoring.sheet import BLANK, HAND_OF_HEARTS
from games.companion.pad.views.grid import Grid
from games.companion.views import wheels
from lib.core.keys import A, B, across
from lib.play.seat_look import Portrait, ink_on
from lib.screens import routes
from lib.ui.colours import CREAM, INK, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import HEART
from lib.ui.kit import NOTE_Y, WIDTH, Text, recolour, rect

_PANEL_Y, _DIGITS, _MOST, _TENS = 76, 4, 9999, 1


class Scores(Mode):
    """Left and right choose a seat. Up or down starts on the ones, and A on the tens; then the directions
    work the wheels, A writes the score, and B does not."""

    name, page = "pad-scores", "scores"
    manifest, model = MANIFEST, Pad
    game: Pad

    def build(self) -> None:
        group, self._pen = self.group, Pen(self)
        self._grid = Grid(group, self._pen.scribe, 4)
        rect(group, CREAM, 0, _PANEL_Y, WIDTH, NOTE_Y - _PANEL_Y)
        rect(group, INK, 0, _PANEL_Y, WIDTH, 1)
        self._panel = rect(group, INK, 0, _PANEL_Y + 1, 68, 12)
        self._portrait = Portrait(group, FACES, 2, _PANEL_Y + 1)
        self._name = Text(group, 17, _PANEL_Y + 1, width=8, font=BIG)
        self._lines = [Text(group, 2, _PANEL_Y + y, width=17) for y in (12, 21)]
        self.wheels = wheels.Wheels(group, WIDTH - 2 - wheels.width_of(_DIGITS), _PANEL_Y + 3, _DIGITS)
        self._note = note_line(group)
        self._is_dialling = self._is_after_dice = self.game.has_begun and self.game.main_page() != self.page
        self._set_wheels()

    def _hand(self) -> list[int]:
        """In Hearts, the others' scores once this seat's is the last to come."""
        sheet = self.game.sheet
        if sheet.rules.kind != HEARTS or sheet.waiting != [self.game.seat]:
            return []
        cells = [sheet.cell(seat, sheet.open_row()) for seat in range(len(sheet.cells))]
        return [points for points in cells if points != BLANK]

    def _set_wheels(self, wheel: int = 0) -> None:
        """To what is likely: the turn's points, or the rest of a hand."""
        kind, tray, hand = self.game.rules.kind, self.game.tray, self._hand()
        turn = tray.pot + (farkle.worth(tray.newly_held()) if kind == FARKLE else 0)
        likely = HAND_OF_HEARTS - sum(hand) if hand else turn
        limits = (0, 999) if kind == DARTS else (0 if kind == FARKLE else -_MOST, _MOST)
        self.wheels.set(min(max(0, likely), _MOST), limits, wheel)

    def paint(self) -> None:
        seat = self.game.seat
        self._grid.show(seat, self._row(), self._rows())
        self._paint_seat()

    def _row(self) -> int:
        sheet, seat = self.game.sheet, self.game.seat
        return len(sheet.cells[seat]) if sheet.may_write(seat) else max(0, len(sheet.cells[seat]) - 1)

    def _rows(self) -> range:
        sheet = self.game.sheet
        first = START if any(sheet.starts) else 0
        return range(first, max(sheet.rows(), sheet.open_row() + 1, self._row() + 1))

    def _paint_seat(self) -> None:
        seat, pen = self.game.seat, self._pen
        recolour(self._panel, SEATS[seat])
        self._portrait.show(seat, pen.scribe.faces[seat])
        self._name.tint(ink_on(seat))
        self._name.show(pen.scribe.names[seat])
        if not self._is_dialling:
            self._set_wheels()
        self._paint_words()
        self.app.lights.turn(seat, len(pen.scribe.names))

    def _outcome(self) -> str:
        sheet, seat, points = self.game.sheet, self.game.seat, self.wheels.value()
        rules, total, number = sheet.rules, sheet.total_after(seat, points), sheet.round_of(self._row())
        if not sheet.may_write(seat):
            return "has had a turn"
        if not points:
            if number <= rules.rounds:
                return f"round {number} of {rules.rounds}"
            has_target = rules.target and rules.goal != DOWN_TO_ZERO
            return f"ends at {rules.target}" if has_target else f"round {number}"
        if rules.kind == DARTS and not darts.is_visit(points):
            return "not possible"
        if rules.goal != DOWN_TO_ZERO:
            return f"total {total}"
        return "bust!" if sheet.is_void(seat, points) else f"{total} left"

    def _advice(self) -> str:
        sheet, rules = self.game.sheet, self.game.rules
        if rules.kind == DARTS:
            from games.companion.pad.scoring.way_out import way_out

            return " ".join(way_out(sheet.totals[self.game.seat], rules.is_double_out()))
        if sheet.last_turns:
            return "last turn!"
        return f"{self._pen.scribe.names[sheet.dealer]} deals" if rules.deals else ""

    def _paint_words(self) -> None:
        pen, is_dialling = self._pen, self._is_dialling
        self.wheels.show_cursor(is_dialling)
        self._lines[0].show(self._outcome())
        self._lines[1].show(self._advice())
        self._note.show(pen.note(wheels.WHEEL_KEYS if is_dialling else "[<>]seat [^]start on the ones"))
        if is_dialling:
            self.legend = "[A]write[SELECT]more[B]" + ("dice" if self._is_after_dice else "cancel")
        else:
            self.legend = pen.legend("[A]write" if self._hand() else "[A]score")

    def key(self, key: int) -> None:
        pen = self._pen
        if key == B and (self._is_after_dice or not (self.game.has_begun or self._is_dialling)):
            pen.scribe.turn_to(self.game.dice_page())
        elif key == B and self._is_dialling:
            self._is_dialling = False
            self._paint_seat()
        elif pen.takes(key):
            return
        elif key == A and (self._is_dialling or self._hand()):
            self._check_hand()
        elif across(key) and not self._is_dialling:
            pen.move_seat(across(key))
            if not self._grid.point(self.game.seat, self._row()):
                self._grid.show(self.game.seat, self._row(), self._rows())
            self._paint_seat()
        elif key == A:
            self._is_dialling = True
            self._set_wheels(_TENS)
            self._paint_words()
        else:
            self._is_dialling = True
            self.wheels.key(key)
            self._paint_words()

    def _check_hand(self) -> None:
        hand = self._hand() + [self.wheels.value()]
        is_moon = sorted(hand) == [0] + [HAND_OF_HEARTS] * (len(hand) - 1)
        if len(hand) > 1 and sum(hand) != HAND_OF_HEARTS and not is_moon:
            text = f"This hand comes to {sum(hand)}. Write it all the same?"
            self.app.push(routes.question, f"Not {HAND_OF_HEARTS}", text, HEART, "write it", self._write)
        else:
            self._write()

    def _write(self) -> None:
        self._is_dialling = self._is_after_dice
        self._pen.write(SCORE, self.game.seat, self.wheels.value())
