"""The whole sheet, on which any cell can be corrected."""

from __future__ import annotations

from games.companion import routes
from games.companion.kept import LEAVES, kept_key
from games.companion.pad import MANIFEST
from games.companion.pad.scoring.book import Book
from games.companion.pad.scoring.sheet import BLANK, MOST_CELL, MOST_TOTAL, OPENING
from games.companion.pad.screens.pad_page import PadPage
from games.companion.pad.views.grid import FOOT, PITCH, TOP, Grid
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK, SAD
from lib.ui.colours import SAND
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect

VISIBLE = (NOTE_Y - TOP - FOOT) // PITCH
_LEAVES_AFTER_MS = 300


class History(PadPage):
    """The directions choose a cell and A changes it. B undoes a change, or else leaves, as SELECT does."""

    name, page = "pad-history", "history"

    def build(self) -> None:
        rect(self.group, SAND, 0, NOTE_Y - PITCH, WIDTH, PITCH)
        self._grid = Grid(self.group, self.names, self.faces, VISIBLE)
        self._note = note_line(self.group)
        self._book, self._is_whole = Book(self.game.sheet), not self.game.leaves
        self._row, self._seat = len(self._book) - 1, (self.game.seat - 1) % self.game.players
        self.app.after(_LEAVES_AFTER_MS)
        self._far_back: list[tuple[int, int, int]] = []  # cells as they were, where the trail does not reach

    def tick(self) -> None:
        """The leaves are read only after the first picture, which they would hold up."""
        if not self._is_whole:
            key = kept_key(MANIFEST.key, self.number) if self.is_late() else MANIFEST.key
            self._book.add_leaves(self.app.store, key, self.game)
            self._row, self._is_whole = len(self._book) - 1, True
            self.paint()

    def undone(self) -> None:
        self._book.use(self.game.sheet)
        super().undone()

    def paint(self) -> None:
        self._grid.show(self.game, self._book, self._row, self._seat, range(OPENING, len(self._book)))
        self._paint_note()
        back = "undo" if self.can_undo_here() or self._far_back else "cancel" if self.is_late() else "back"
        self.legend = "[A]change[SELECT]" + ("save" if self.is_late() else "done") + "[B]" + back

    def _cell(self) -> int:
        points = self._book.row(self._row)[1 + self._seat]
        return 0 if points == BLANK else points

    def _title(self) -> str:
        number = self._book.row(self._row)[0]
        opening = ", earlier" if self.game.leaves > LEAVES else ", start"
        return self.names[self._seat] + (f", round {number}" if self._row != OPENING else opening)

    def _paint_note(self) -> None:
        self._note.show(self.remark or self._title())
        self.remark = ""

    def key(self, key: int) -> None:
        game = self.game
        self.tick()
        if key == A:
            most = MOST_TOTAL if self._row == OPENING else 9999 if abs(self._cell()) <= 9999 else MOST_CELL
            most = max(most, abs(self._cell()))
            self.app.push(routes.ask_number, self._title(), self._cell(), (-most, most), self._change)
        elif key == B and self.can_undo_here():
            self.undo()
        elif key == B and self._far_back:
            self._row, self._seat, points = self._far_back.pop()
            self._keep(self._book.correct(self._row, self._seat, points))
        elif key in (B, SELECT) and self.is_late():
            self.done(key == SELECT)
        elif key in (B, SELECT):
            self.go_on("scores")
        else:
            self._seat = (self._seat + across(key)) % game.players
            self._row = (self._row + 1 + down(key)) % (len(self._book) + 1) - 1
            if self._grid.point(self._row, self._seat):
                self._paint_note()
            else:
                self.paint()

    def _change(self, points: int) -> None:
        row, seat = self._row, self._seat
        before = self._book.row(row)[1 + seat]
        leaves = self._book.correct(row, seat, points)
        if abs(self.game.sheet.totals[seat]) > MOST_TOTAL:
            self._book.correct(row, seat, before)
            self.remark = f"A total stops at {MOST_TOTAL}."
            self.app.sound.play(SAD)
            self.paint()
        elif leaves:
            self._far_back = self._far_back[-9:] + [(row, seat, before)]
            self._keep(leaves)
        else:
            self.changed()

    def _keep(self, leaves: dict[str, bytes]) -> None:
        for key, leaf in leaves.items():
            if self.is_late():
                self.leaves[key] = leaf
            else:
                self.app.store.put(key, leaf)
        self.save_for_good()
        self.paint()
        self.app.sound.play(CLICK)
