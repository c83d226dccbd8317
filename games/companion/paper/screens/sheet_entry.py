"""Entering each seat's category totals from its paper sheet."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.paper import MANIFEST, routes
from games.companion.paper.game import LIMITS, Paper
from games.companion.parts.trail import Trail
from games.companion.views import wheels
from games.companion.views.figures import figure
from games.companion.views.seat_tag import SeatTag
from games.flower_shower.ending.scoring import CATEGORIES
from games.flower_shower.views import tiles
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK
from lib.play.seat_look import face_art
from lib.ui.colours import CREAM, INK, NAVY, SAND, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import NOTE_Y, WIDTH, Text, layer, load_art, panel, recolour, rect, reveal, sprite

ROWS, LEFT_EDGE, TOP_EDGE, ROW_PITCH, TOTAL_Y = len(CATEGORIES), 53, 40, 13, 94
_STALKS = 3  # as a row


class SheetEntry(Mode):
    """The directions work the wheels and A keeps the figure; the first time through, that leads on to the
    next. SELECT puts the wheels away: the directions then choose a figure, A changes it, and SELECT shows
    the result. B drops a figure that is not yet kept, or else undoes, or else goes back."""

    name, page = "paper-sheet", "sheet"
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    game: Paper

    def build(self) -> None:
        group, players = self.group, self.game.players
        self._rows = ROWS if self.game.has_stalks else _STALKS
        rect(group, CREAM, 0, 0, WIDTH, NOTE_Y)
        rect(group, SAND, 0, TOTAL_Y, WIDTH, NOTE_Y - TOTAL_Y)
        rect(group, INK, 0, TOTAL_Y - 1, WIDTH, 1)
        self._bar = rect(group, NAVY, 0, 0, WIDTH, 27)
        self._heading = [Text(group, 4, y, width=8, font=BIG) for y in (1, 13)]
        self._lock = layer(group)
        self.wheels = wheels.Wheels(self._lock, WIDTH - 1 - wheels.width_of(3), 0, 3)
        self._cursor = layer(group)
        self._paper = panel(self._cursor, WHITE, -2, -3, 27, 13)
        art = load_art(tiles.GARDEN_ART)
        for row, name in enumerate(CATEGORIES[: self._rows]):
            sprite(group, art, tiles.OF_CATEGORY[row], 1, TOP_EDGE + 2 + row * ROW_PITCH)
            Text(group, 14, TOP_EDGE + 3 + row * ROW_PITCH, name)
        Text(group, 4, TOTAL_Y + 1, "Total", font=BIG)
        self._pitch = min(36, (WIDTH - LEFT_EDGE) // players)
        self._cells = [figure(group, *self._place(at), 4) for at in range(players * ROWS)]
        self._totals, faces = [], face_art(self.faces)
        for seat in range(players):
            x = self._place(seat * ROWS)[0]
            SeatTag(group, faces, x - 1, 28).show(seat, self.faces[seat])
            self._totals.append(figure(group, x, TOTAL_Y + 3, 4))
        self._note, self._trail = note_line(group), Trail(self)
        self._take_up()

    def _take_up(self) -> None:
        """Go to the first figure that has not been entered, if there is one."""
        self._at = self.game.entered % len(self._cells)
        self._is_entering = self.game.entered < len(self._cells) and not self.kept
        self._set_wheels()

    def _set_wheels(self) -> None:
        self.wheels.set(self.game.points[self._at], LIMITS[self._at % ROWS])

    def _is_turned(self) -> bool:
        return self._is_entering and self.wheels.value() != self.game.points[self._at]

    def _place(self, at: int) -> tuple[int, int]:
        return LEFT_EDGE + 2 + at // ROWS * self._pitch, TOP_EDGE + 4 + at % ROWS * ROW_PITCH

    def paint(self) -> None:
        for at, cell in enumerate(self._cells):
            cell.show(str(self.game.points[at]) if at % ROWS < self._rows else "")
        for total, points in zip(self._totals, self.game.totals()):
            total.show(str(points))
        reveal(self._lock, self._is_entering)
        seat = self._at // ROWS
        recolour(self._bar, SEATS[seat] if self._is_entering else NAVY)
        recolour(self._paper, SEATS[seat] if self._is_entering else WHITE)
        self._note.show(wheels.WHEEL_KEYS if self._is_entering else "[@]choose a figure")
        self._paint_cursor()
        self._paint_legend()

    def _paint_cursor(self) -> None:
        seat, row = divmod(self._at, ROWS)
        for text, words in zip(self._heading, (self.names[seat], CATEGORIES[row])):
            text.tint(INK if self._is_entering else WHITE)
            text.show(words)
        self._cursor.x, self._cursor.y = self._place(self._at)
        self.app.lights.turn(seat, self.game.players)

    def _is_first_time(self) -> bool:
        return self._is_entering and self._at == self.game.entered

    def _paint_legend(self) -> None:
        if self._is_turned() or (self._is_entering and not self._is_first_time()):
            back = "cancel"
        else:
            back = "undo" if self._trail.can_undo_here() else "cancel" if self.kept else "dice"
        onward = "save" if self.kept else "result"
        self.legend = (
            ("[A]keep[SELECT]choose" if self._is_entering else "[A]change[SELECT]" + onward) + "[B]" + back
        )

    def key(self, key: int) -> None:
        game, (seat, row) = self.game, divmod(self._at, ROWS)
        if key == B:
            self._go_back()
        elif key == A and self._is_entering:
            self._keep()
        elif key == A or (key == SELECT and self._is_entering):
            self._is_entering = key == A
            self._set_wheels()
            self.paint()
        elif key == SELECT and self.kept:
            self.kept.close(game)
        elif key == SELECT:
            game.entered = len(self._cells)
            self.turn_to("result")
        elif self._is_entering:
            self.wheels.key(key)
            self._paint_legend()
        else:
            self._at = (seat + across(key)) % game.players * ROWS + (row + down(key)) % self._rows
            self._paint_cursor()

    def _go_back(self) -> None:
        if self._is_turned() or (self._is_entering and not self._is_first_time()):
            self._is_entering = self._is_first_time()
            self._set_wheels()
            self.paint()
        elif self._trail.can_undo_here():
            self._undo()
        elif self.kept:
            self.kept.close()
        else:
            self.turn_to("play")

    def _undo(self) -> None:
        self._trail.undo()
        if self.game.entered < len(self._cells):
            self._take_up()
        self.paint()

    def _keep(self) -> None:
        game, is_first_time = self.game, self._is_first_time()
        game.points[self._at], self._is_entering = self.wheels.value(), False
        if is_first_time:
            game.entered += 1 + (self._at % ROWS == _STALKS - 1 and not game.has_stalks)
            self._take_up()
        self._trail.save()
        self.app.sound.play(CLICK)
        if is_first_time and not self._is_entering:
            self.turn_to("result")
        else:
            self.paint()
