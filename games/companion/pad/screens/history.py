"""The pad's entries, the latest first, and under them the opening totals. Each can be corrected."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.figures import DIAL_KEYS, dial, figure, signed
from games.companion.pad import MANIFEST, routes
from games.companion.pad.game import Pad
from games.companion.pad.ledger import KEPT, MAX_POINTS, MAX_TOTAL
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK
from lib.ui.colours import BROWN, CREAM, RED, SEATS
from lib.ui.fonts import BIG, TITLE_HEIGHT, note_line
from lib.ui.frame import Frame
from lib.ui.icons import NONE, PENCIL, SEAT
from lib.ui.kit import FLUSH_RIGHT, ICONS, WIDTH, Text, place, put, recolour, rect, sprite
from lib.ui.page import page

TOP, PITCH, VISIBLE = TITLE_HEIGHT + 3, 14, 6


class History(Mode):
    """Up and down choose an entry, and B goes back. A, left or right starts to change it: the directions
    then dial, SELECT gives it to the next seat, A keeps the change and B drops it."""

    name, page = "pad-history", "history"
    manifest, model, pages = MANIFEST, Pad, routes.PAGES
    game: Pad

    def build(self) -> None:
        group = self.group
        page(group, "History", ICONS, PENCIL)
        self._paper = rect(group, CREAM, 3, TOP, WIDTH - 9, PITCH - 1)  # coloured while a figure is changed
        self._cursor = Frame(group, RED, 1)
        self._thumb = rect(group, BROWN, WIDTH - 3, TOP, 2, PITCH)
        self._lines = [
            (
                Text(group, 4, y + 2, width=5, colour=BROWN),
                sprite(group, ICONS, NONE, 31, y),
                Text(group, 45, y, width=8, font=BIG),
                figure(group, WIDTH - 60, y + 3, 9, 1, FLUSH_RIGHT),
            )
            for y in range(TOP, TOP + VISIBLE * PITCH, PITCH)
        ]
        self._note = note_line(group)
        self._index = self._first = 0
        self._draft: tuple[int, int] | None = None  # seat and points

    def _place(self, index: int) -> int:
        return len(self.game.ledger) - 1 - index

    def _count(self) -> int:
        return len(self.game.ledger) + self.game.players

    def paint(self) -> None:
        ledger, count, name = self.game.ledger, self._count(), self.app.store.seat_name
        self._first = first = max(
            0, min(max(self._first, self._index - VISIBLE + 1), self._index, count - VISIBLE)
        )
        for index, (when, badge, who, figures) in enumerate(self._lines, first):
            number, seat, points = ledger.entry(self._place(index)) if index < count else (-1, -1, 0)
            if index == self._index and self._draft:
                seat, points = self._draft
            when.show("" if seat < 0 else f"R{number}" if number else "start")
            put(badge, 0, SEAT + seat)
            who.show("" if seat < 0 else name(seat))
            figures.show("" if seat < 0 else signed(points) if number else str(points))
        self._paint_cursor()

    def _paint_cursor(self) -> None:
        ledger, count, name = self.game.ledger, self._count(), self.app.store.seat_name
        y = TOP + (self._index - self._first) * PITCH
        self._cursor.around(3, y, WIDTH - 9, PITCH - 1)
        self._thumb.y = TOP + self._index * (VISIBLE - 1) * PITCH // max(1, count - 1)
        seat = (self._draft or ledger.entry(self._place(self._index))[1:])[0]
        recolour(self._paper, SEATS[seat] if self._draft else CREAM)
        if self._draft:
            place(self._paper, 3, y, WIDTH - 9, PITCH - 1)
            total = ledger.totals[seat] - self._replaced(seat) + self._draft[1]
            self._note.show(f"New total {total}" + (" [SELECT]seat" if self._is_entry() else ""))
            self.legend = DIAL_KEYS + " [A]keep [B]cancel"
        else:
            folded = len(ledger) == KEPT and not self._is_entry()
            self._note.show(
                "With all older entries." if folded else f"{name(seat)} has {ledger.totals[seat]}."
            )
            self.legend = "[A]correct [^]move [B]back"
        self.app.lights.turn(self.game.seat, self.game.players)

    def _is_entry(self) -> bool:
        """As opposed to an opening total."""
        return self._place(self._index) >= 0

    def _replaced(self, seat: int) -> int:
        _, owner, points = self.game.ledger.entry(self._place(self._index))
        return points if owner == seat else 0

    def _limits(self, seat: int) -> tuple[int, int]:
        most = MAX_POINTS if self._is_entry() else MAX_TOTAL + KEPT * MAX_POINTS
        return self.game.ledger.limits(seat, self._replaced(seat), most)

    def key(self, key: int) -> None:
        if self._draft:
            self._change(key, *self._draft)
        elif key == B:
            self.turn_to("play")
        elif down(key):
            self._index = (self._index + down(key)) % self._count()
            if 0 <= self._index - self._first < VISIBLE:
                self._paint_cursor()
                return
        elif key == A or across(key):
            self._draft = self.game.ledger.entry(self._place(self._index))[1:]
            if key != A:
                self._change(key, *self._draft)
        self.paint()

    def _change(self, key: int, seat: int, points: int) -> None:
        if key == A:
            self.game.ledger.correct(self._place(self._index), seat, points)
            self.save()
            self.app.sound.play(CLICK)
        elif key == SELECT and self._is_entry():
            owner = self.game.ledger.entry(self._place(self._index))[1]
            low, high = self._limits(owner)
            if low <= 0 <= high:  # or else the owner's total would overflow without it
                seat = (seat + 1) % self.game.players
        points = dial(points, key, self.app.keys.repeats, self._limits(seat))
        self._draft = None if key in (A, B) else (seat, points)
