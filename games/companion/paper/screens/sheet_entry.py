"""Entering each seat's category totals from its paper sheet."""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.bases.trail_page import TrailPage
from games.companion.paper import MANIFEST
from games.companion.paper.game import LIMITS, Paper
from games.companion.views import wheels
from games.companion.views.figures import figure
from games.companion.views.seat_tag import SeatTag
from games.flower_shower.ending.scoring import CATEGORIES
from games.flower_shower.views import tiles
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.route import route
from lib.ui.colours import CREAM, INK, NAVY, SAND, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import NOTE_Y, WIDTH, Text, layer, load_art, panel, recolour, rect, reveal, sprite

ROWS, LEFT_EDGE, TOP_EDGE, ROW_PITCH, TOTAL_Y = len(CATEGORIES), 53, 40, 13, 94
_STALKS = 3  # as a row


class SheetEntry(TrailPage):
    """The directions work the wheels and A keeps the figure; the first time through, that leads on to the
    next. SELECT puts the wheels away: the directions then choose a figure, A changes it, and SELECT shows
    the result. B drops a figure that is not yet kept, or else undoes, or else goes back."""

    name, page = "paper-sheet", "sheet"
    manifest, model = MANIFEST, Paper
    pages = {"result": route("games.companion.paper.screens.result.PaperResult")}
    game: Paper

    def build(self) -> None:
        group, players, plants = self.group, self.game.players, load_art(tiles.GARDEN_ART)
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
        for row, name in enumerate(CATEGORIES[: self._rows]):
            sprite(group, plants, tiles.OF_CATEGORY[row], 1, TOP_EDGE + 2 + row * ROW_PITCH)
            Text(group, 14, TOP_EDGE + 3 + row * ROW_PITCH, name)
        Text(group, 4, TOTAL_Y + 1, _("Total"), font=BIG)
        self._pitch = min(36, (WIDTH - LEFT_EDGE) // players)
        self._cells = [figure(group, *self._place(at), 4) for at in range(players * ROWS)]
        self._totals = [figure(group, self._place(seat * ROWS)[0], TOTAL_Y + 3, 4) for seat in range(players)]
        for seat, face in enumerate(self.faces):
            SeatTag(group, FACES, self._place(seat * ROWS)[0] - 1, 28).show(seat, face)
        self._note = note_line(group)
        self._take_up()

    def _take_up(self) -> None:
        """Go to the first figure that has not been entered, if there is one."""
        self._at = self.game.entered % len(self._cells)
        self._is_entering = self.game.entered < len(self._cells) and not self.corrects()
        self._set_wheels()

    def _set_wheels(self) -> None:
        self.wheels.set(self.game.points[self._at], LIMITS[self._at % ROWS])

    def _b_cancels(self) -> bool:
        is_turned = self.wheels.value() != self.game.points[self._at]
        return self._is_entering and (is_turned or not self._is_first_time())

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
        self._note.show(self.note(wheels.WHEEL_KEYS if self._is_entering else _("[@]choose a figure")))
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
        onward = _("[A]change[SELECT]save") if self.corrects() else _("[A]change[SELECT]result")
        back = _("[B]undo") if self.b_undoes() else _("[B]cancel") if self.corrects() else _("[B]dice")
        first = _("[A]keep[SELECT]choose") if self._is_entering else onward
        self.legend = first + (_("[B]cancel") if self._b_cancels() else back)

    def key(self, key: int) -> None:
        game, (seat, row) = self.game, divmod(self._at, ROWS)
        self.is_armed = self.is_armed or key != B
        if key == A and self._is_entering:
            self._keep()
        elif key == A or (key == SELECT and self._is_entering) or (key == B and self._b_cancels()):
            self._is_entering = key == A or (key == B and self._is_first_time())
            self._set_wheels()
            self.paint()
        elif key == B and self.b_undoes():
            self.undo()
        elif key in (B, SELECT) and self.corrects():
            self.close_result([game.pack()] * (key == SELECT))
        elif key == B:
            self.turn_to("play")
        elif key == SELECT:
            game.entered = len(self._cells)
            self.turn_to("result")
        elif self._is_entering:
            self.wheels.key(key)
            self._paint_legend()
        else:
            self._at = (seat + across(key)) % game.players * ROWS + (row + down(key)) % self._rows
            self._paint_cursor()
            self._paint_legend()

    def took_back(self, later: bytes) -> str:
        """The cursor goes to the figure that has changed."""
        points = Paper(later).points
        self._take_up()
        at = ([at for at, now in enumerate(self.game.points) if now != points[at]] + [self._at])[0]
        self._at = self._at if self._is_entering else at
        return _("Undone: {name}'s {what}").format(name=self.names[at // ROWS], what=points[at])

    def _keep(self) -> None:
        game, is_first_time = self.game, self._is_first_time()
        game.points[self._at], self._is_entering = self.wheels.value(), False
        if is_first_time:
            game.entered += 1 + (self._at % ROWS == _STALKS - 1 and not game.has_stalks)
            self._take_up()
        self.save_and_show()
        if is_first_time and not self._is_entering:
            self.turn_to("result")
