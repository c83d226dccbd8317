"""The whole sheet, on which any cell can be corrected."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.mode import Mode
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.pen import Pen
from games.companion.pad.scoring.events import CORRECT, START
from games.companion.pad.scoring.sheet import BLANK, MOST_CELL, MOST_TOTAL
from games.companion.pad.views.grid import FOOT, PITCH, TOP, Grid
from lib.core.keys import SELECT, A, B, across, down
from lib.ui.colours import SAND
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect


class History(Mode):
    """The directions choose a cell and A changes it. B undoes a change, or else leaves, as SELECT does."""

    name, page = "pad-history", "history"
    manifest, model = MANIFEST, Pad
    game: Pad

    def build(self) -> None:
        sheet, self._pen = self.game.sheet, Pen(self)
        rect(self.group, SAND, 0, NOTE_Y - PITCH, WIDTH, PITCH)
        self._grid = Grid(self.group, self._pen.scribe, (NOTE_Y - TOP - FOOT) // PITCH)
        self._note = note_line(self.group)
        self._seat, self._opened_with = max(0, sheet.last_seat), sheet.size()
        self._row = len(sheet.cells[self._seat]) - 1

    def _is_changed(self) -> bool:
        return self.game.sheet.size() > self._opened_with

    def paint(self) -> None:
        self._grid.show(self._seat, self._row, range(START, self.game.sheet.rows()))
        self._paint_note()
        back = "undo" if self._is_changed() and self._pen.is_armed else "cancel" if self.kept else "back"
        self.legend = "[A]change[SELECT]" + ("save" if self.kept else "done") + "[B]" + back

    def _title(self) -> str:
        sheet, name, row = self.game.sheet, self._pen.scribe.names[self._seat], self._row
        if row == START:
            return f"{name}, start"
        if sheet.cards and row in sheet.cards[self._seat].boxes:
            return f"{name}, {sheet.cards[self._seat].names[sheet.cards[self._seat].boxes[row]]}"
        return f"{name}, round {sheet.round_of(row)}"

    def _paint_note(self) -> None:
        self._note.show(self._pen.note(self._title()))

    def key(self, key: int) -> None:
        sheet = self.game.sheet
        if key == A and self._row >= len(sheet.cells[self._seat]):
            self._pen.refuse("Nothing is written there.")
        elif key == A:
            points = sheet.cell(self._seat, self._row)
            points *= points != BLANK
            most = MOST_CELL if abs(points) > 9999 else 9999
            most = max(abs(points), MOST_TOTAL) if self._row == START else most
            self.app.push(routes.ask_number, self._title(), points, (-most, most), self._change)
        elif key == B and self._is_changed() and self._pen.is_armed:
            self._pen.undo()
        elif key in (B, SELECT):
            self._close(key == SELECT and self._is_changed())
        else:
            self._seat = (self._seat + across(key)) % len(sheet.cells)
            self._row = (self._row + 1 + down(key)) % (sheet.rows() + 1) - 1
            if self._grid.point(self._seat, self._row):
                self._paint_note()
            else:
                self.paint()

    def _change(self, points: int) -> None:
        self._pen.write(CORRECT, self._seat, points, self._row)

    def uncovered(self) -> None:
        self._pen.is_armed = False
        self.paint()

    def _close(self, saves: bool) -> None:
        pad = self.game
        pad.page, pad.is_back = pad.main_page(), pad.sheet.is_over and not self.kept
        if not self.kept:
            self._pen.scribe.turn_to(pad.page)
        elif saves and not pad.sheet.is_over:
            self.app.go(routes.amend, MANIFEST, self.kept.number, [pad.pack()] + pad.leaves())
        else:
            self.kept.close(pad if saves else None, *pad.leaves())
