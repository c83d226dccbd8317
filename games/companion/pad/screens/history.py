"""The whole sheet, on which any cell can be corrected."""

from __future__ import annotations

from games.companion import routes
from games.companion.pad import MANIFEST
from games.companion.pad.scoring.book import Book
from games.companion.pad.scoring.sheet import BLANK, MOST_CELL, MOST_TOTAL, OPENING
from games.companion.pad.screens.pad_page import PadPage
from games.companion.pad.views.grid import FOOT, PITCH, TOP, Grid
from games.companion.parts.kept import LEAVES, kept_key
from games.companion.parts.trail import Trail
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK, SAD
from lib.ui.colours import SAND
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect

VISIBLE = (NOTE_Y - TOP - FOOT) // PITCH


class History(PadPage):
    """The directions choose a cell and A changes it. B undoes a change, or else leaves, as SELECT does."""

    name, page = "pad-history", "history"

    def build(self) -> None:
        self.trail = Trail(self)
        rect(self.group, SAND, 0, NOTE_Y - PITCH, WIDTH, PITCH)
        self._grid = Grid(self.group, self.names, self.faces, VISIBLE)
        self._note = note_line(self.group)
        self._book = Book(self.game.sheet)
        key = kept_key(MANIFEST.key, self.kept.number) if self.kept else MANIFEST.key
        self._book.add_leaves(self.app.store, key, self.game)
        self._row, self._seat = len(self._book) - 1, (self.game.seat - 1) % self.game.players
        self._far_back: list[tuple[int, int, int]] = []  # cells as they were, where the trail does not reach
        self._leaves: dict[str, bytes] = {}  # of a kept game, as corrected

    def undone(self) -> None:
        self._book.use(self.game.sheet)
        super().undone()

    def paint(self) -> None:
        self._grid.show(self.game, self._book, self._row, self._seat, range(OPENING, len(self._book)))
        self._paint_note()
        back = "undo" if self.trail.can_undo_here() or self._far_back else "cancel" if self.kept else "back"
        self.legend = "[A]change[SELECT]" + ("save" if self.kept else "done") + "[B]" + back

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
        if key == A:
            most = MOST_TOTAL if self._row == OPENING else 9999 if abs(self._cell()) <= 9999 else MOST_CELL
            most = max(most, abs(self._cell()))
            self.app.push(routes.ask_number, self._title(), self._cell(), (-most, most), self._change)
        elif key == B and self.trail.can_undo_here():
            self.undo()
        elif key == B and self._far_back:
            self._row, self._seat, points = self._far_back.pop()
            self._keep(self._book.correct(self._row, self._seat, points))
        elif key in (B, SELECT) and self.kept:
            for name, leaf in self._leaves.items() if key == SELECT else ():
                self.app.store.put(name, leaf)
            self.kept.close(game if key == SELECT else None)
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
            self.trail.save_and_show()

    def _keep(self, leaves: dict[str, bytes]) -> None:
        for key, leaf in leaves.items():
            if self.kept:
                self._leaves[key] = leaf
            else:
                self.app.store.put(key, leaf)
        self.trail.save_for_good()
        self.paint()
        self.app.sound.play(CLICK)
