"""The whole sheet, on which any cell can be corrected."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.pad_page import PadPage
from games.companion.pad.scoring.events import CORRECT, START
from games.companion.pad.scoring.sheet import BLANK, MOST_CELL, MOST_TOTAL
from games.companion.pad.views.grid import FOOT, PITCH, TOP, Grid
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.ui.colours import SAND
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect


class History(PadPage):
    """The directions choose a cell and A changes it. B undoes a change, or else leaves, as SELECT does."""

    name, page = "pad-history", "history"

    def build(self) -> None:
        sheet = self.game.sheet
        rect(self.group, SAND, 0, NOTE_Y - PITCH, WIDTH, PITCH)
        self._grid, self._note = Grid(self, (NOTE_Y - TOP - FOOT) // PITCH), note_line(self.group)
        self._seat, self._opened_with = max(0, sheet.last_seat), sheet.size()
        self._row = len(sheet.cells[self._seat]) - 1

    def can_undo(self) -> bool:
        """Only what has been changed here."""
        return self.game.sheet.size() > self._opened_with

    def paint(self) -> None:
        self._grid.show(self._seat, self._row, range(START, self.game.sheet.rows()))
        self._note.show(self.note(self._title()))
        first = _("[A]change[SELECT]save") if self.corrects() else _("[A]change[SELECT]done")
        back = _("[B]cancel") if self.corrects() else _("[B]back")
        self.legend = first + (_("[B]undo") if self.b_undoes() else back)

    def _title(self) -> str:
        sheet, name, row = self.game.sheet, self.names[self._seat], self._row
        if row == START:
            return _("{name}, start").format(name=name)
        if sheet.cards and row in sheet.cards[self._seat].boxes:
            return f"{name}, {sheet.cards[self._seat].names[sheet.cards[self._seat].boxes[row]]}"
        return _("{name}, round {number}").format(name=name, number=sheet.round_of(row))

    def key(self, key: int) -> None:
        sheet, self.is_armed = self.game.sheet, self.is_armed or key != B
        if key == A and self._row >= len(sheet.cells[self._seat]):
            self.refuse(_("Nothing is written there."))
        elif key == A:
            points = sheet.cell(self._seat, self._row)
            points *= points != BLANK
            most = MOST_CELL if abs(points) > 9999 else 9999
            most = max(abs(points), MOST_TOTAL) if self._row == START else most
            self.app.push(routes.ask_number, self._title(), points, (-most, most), self._change)
        elif key == B and self.b_undoes():
            self.undo()
        elif key in (B, SELECT):
            self._close(key == SELECT and self.can_undo())
        else:
            self._seat = (self._seat + across(key)) % len(sheet.cells)
            self._row = (self._row + 1 + down(key)) % (sheet.rows() + 1) - 1
            if self._grid.point(self._seat, self._row):
                self._note.show(self._title())
            else:
                self.paint()

    def _change(self, points: int) -> None:
        self.write(CORRECT, self._seat, points, self._row)

    def _close(self, saves: bool) -> None:
        pad = self.game
        if self.number is None:
            self.turn_to(pad.main_page())
            return
        pad.page = pad.main_page()
        if saves and not pad.sheet.is_over:
            self.app.go(routes.amend, self.manifest, self.number, pad.pieces())
        else:
            self.close_result(pad.pieces() if saves else [])
