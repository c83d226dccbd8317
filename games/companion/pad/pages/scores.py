"""The last rows of the sheet, and wheels for the chosen seat's score."""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.bases.pad_page import PadPage
from games.companion.pad.scoring import darts
from games.companion.pad.scoring.events import SCORE, START
from games.companion.pad.scoring.rules import DARTS, DOWN_TO_ZERO, FARKLE, HEARTS
from games.companion.pad.scoring.sheet import BLANK, HAND_OF_HEARTS
from games.companion.pad.views.grid import Grid
from games.companion.views import wheels
from lib.core.keys import A, B, across
from lib.languages import _, pgettext
from lib.play.seat_look import Portrait, ink_on
from lib.screens import routes
from lib.ui.colours import CREAM, INK, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import HEART
from lib.ui.kit import NOTE_Y, WIDTH, Text, recolour, rect

_PANEL_Y, _DIGITS, _MOST = 76, 4, 9999


class Scores(PadPage):
    """Left and right choose a seat, and A writes the number that the wheels show. Once up or down has turned
    them, all directions work the wheels, until A, or B."""

    name, page = "pad-scores", "scores"

    def build(self) -> None:
        group, self._grid = self.group, Grid(self, 4)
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

    def _set_wheels(self) -> None:
        """To what is likely: the turn's points, or the rest of a hand."""
        kind, hand = self.game.rules.kind, self._hand()
        likely = min(max(0, HAND_OF_HEARTS - sum(hand) if hand else self.game.turn_points()), _MOST)
        limits = (0, 999) if kind == DARTS else (0 if kind == FARKLE else -_MOST, _MOST)
        self.wheels.set(likely, limits, not likely)

    def paint(self) -> None:
        self._grid.show(self.game.seat, self._row(), self._rows())
        self._paint_seat()

    def _row(self) -> int:
        sheet, seat = self.game.sheet, self.game.seat
        return len(sheet.cells[seat]) if sheet.may_write(seat) else max(0, len(sheet.cells[seat]) - 1)

    def _rows(self) -> range:
        sheet = self.game.sheet
        first = START if any(sheet.starts) else 0
        return range(first, max(sheet.rows(), sheet.open_row() + 1, self._row() + 1))

    def _paint_seat(self) -> None:
        seat = self.game.seat
        recolour(self._panel, SEATS[seat])
        self._portrait.show(seat, self.faces[seat])
        self._name.tint(ink_on(seat))
        self._name.show(self.names[seat])
        if not self._is_dialling:
            self._set_wheels()
        self._paint_words()
        self.app.lights.turn(seat, len(self.names))

    def _outcome(self) -> str:
        sheet, seat, points = self.game.sheet, self.game.seat, self.wheels.value()
        rules, total, number = sheet.rules, sheet.total_after(seat, points), sheet.round_of(self._row())
        if not sheet.may_write(seat):
            return _("has had a turn")
        if not points and number <= rules.rounds:
            return _("round {number} of {count}").format(number=number, count=rules.rounds)
        if not points and rules.target and rules.goal != DOWN_TO_ZERO:
            return _("ends at {score}").format(score=rules.target)
        if not points:
            return _("round {number}").format(number=number)
        if rules.kind == DARTS and not darts.is_visit(points):
            return _("not possible")
        if rules.goal != DOWN_TO_ZERO:
            return _("total {score}").format(score=total)
        return _("bust!") if sheet.is_void(seat, points) else _("{points} left").format(points=total)

    def _advice(self) -> str:
        sheet, rules = self.game.sheet, self.game.rules
        if rules.kind == DARTS:
            from games.companion.pad.scoring.way_out import way_out

            return " ".join(way_out(sheet.totals[self.game.seat], rules.is_double_out()))
        if sheet.last_turns:
            return _("last turn!")
        return _("{name} deals").format(name=self.names[sheet.dealer]) if rules.deals else ""

    def _paint_words(self) -> None:
        self.wheels.show_cursor(self._is_dialling)
        self._lines[0].show(self._outcome())
        self._lines[1].show(self._advice())
        keys = _("[<]sign[>]next digit[^]turn") if self.wheels.can_grow() else wheels.WHEEL_KEYS
        self._note.show(self.note(keys if self._is_dialling else _("[<>]seat [^]first digit")))
        back = _("[B]dice") if self._is_after_dice else _("[B]cancel") if self._is_dialling else ""
        self.show_keys(pgettext("a score", "[A]write"), back)

    def key(self, key: int) -> None:
        if key == B and (self._is_after_dice or not (self.game.has_begun or self._is_dialling)):
            self.turn_to(self.game.dice_page())
        elif key == B and self._is_dialling:
            self._is_dialling = self.is_armed = False
            self._paint_seat()
        elif self.takes(key):
            return
        elif key == A:
            self._check_hand()
        elif across(key) and not self._is_dialling:
            self.move_seat(across(key))
            if not self._grid.point(self.game.seat, self._row()):
                self._grid.show(self.game.seat, self._row(), self._rows())
            self._paint_seat()
        else:
            self._is_dialling = True
            self.wheels.key(key)
            self._paint_words()

    def _check_hand(self) -> None:
        hand = self._hand() + [self.wheels.value()]
        is_moon = sorted(hand) == [0] + [HAND_OF_HEARTS] * (len(hand) - 1)
        if len(hand) > 1 and sum(hand) != HAND_OF_HEARTS and not is_moon:
            text = _("This hand comes to {points}. Write it all the same?").format(points=sum(hand))
            self.app.push(routes.question, _("Not 26"), text, HEART, _("write it"), self._write)
        else:
            self._write()

    def _write(self) -> None:
        self._is_dialling = self._is_after_dice
        self.write(SCORE, self.game.seat, self.wheels.value())
