"""The sheet as a grid: a column for each seat, some of its rows, and the totals below them.

A row is one line of text, in which every number has a blank before it. Where the numbers are too long for all
the columns, it shows those near the cursor.
"""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.pad.scoring.events import START
from games.companion.pad.scoring.rules import DOWN_TO_ZERO
from games.companion.pad.scoring.sheet import BLANK
from games.companion.pad.scoring.sheet import SEATS as MOST_SEATS
from games.companion.views.figures import Fitted
from lib.languages import pgettext
from lib.ui.colours import BROWN, CREAM, INK, NAVY, RED, SAND, SEATS, WHITE, YELLOW
from lib.ui.icons import NO, badge
from lib.ui.kit import ICONS, WIDTH, Text, drop, layer, place, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.pad_page import PadPage

TOP, PITCH, FOOT = 22, 9, 17
_LETTERS, _LETTER, _LABEL, _NARROWEST, _NAMES_Y = 32, 5, 3, 3, 11


class Grid:
    def __init__(self, page: PadPage, lines: int, y: int = 0) -> None:
        self._page, self._sheet, self._count = page, page.game.sheet, lines
        self._group = layer(page.group, 0, y)
        layer(self._group)
        self._letters = self._label = 0
        self._seats, self._first_row, self._playing = range(0), START, self._sheet.playing[:]

    def _lay_out(self) -> None:
        """A seat that has left has a cross, in place of its colour and face."""
        drop(self._group)
        group, foot, width = layer(self._group), TOP + self._count * PITCH + 1, self._letters * _LETTER
        rect(group, CREAM, 0, TOP - 1, WIDTH, foot - TOP + 1)
        rect(group, NAVY, 0, 0, WIDTH, TOP - 1)
        rect(group, SAND, 0, foot, WIDTH, FOOT)
        self._cursor = rect(group, YELLOW, WIDTH, TOP, 1, 1)
        self._dealer = rect(group, RED, WIDTH, _NAMES_Y, 1, 1)
        self._totals = []
        for seat in self._seats:
            x, plays, face = self._x(seat), seat in self._playing, self._page.faces[seat]
            rect(group, SEATS[seat] if plays else CREAM, x, 0, width - 1, _NAMES_Y)
            art, tile = (FACES, face) if face and plays else (ICONS, badge(seat) if plays else NO)
            sprite(group, art, tile, x + width // 2 - 6, 0)
            self._totals.append(Fitted(group, x + 3, foot + 1, width - 6, FOOT - 1))
            rect(group, BROWN, x - 1, _NAMES_Y, 1, foot + FOOT - _NAMES_Y)
        rect(group, INK, 0, foot, WIDTH, 1)
        self._names = Text(group, 0, _NAMES_Y, width=_LETTERS, colour=WHITE)
        self._lines = [Text(group, 0, TOP + line * PITCH, width=_LETTERS) for line in range(self._count)]
        more = "<" * (self._seats[0] > 0) + ">" * (self._seats[-1] + 1 < len(self._sheet.cells))
        Text(group, 1, 1, more, colour=WHITE)

    def _fit(self, seat: int) -> None:
        """Choose the columns, with this seat's among them."""
        sheet, seats, figures = self._sheet, len(self._sheet.cells), self._sheet.totals + self._sheet.starts
        ends = [max(column) for column in sheet.cells if column]
        ends += [min(points * (points != BLANK) for points in column) for column in sheet.cells if column]
        cell = max([2] + [len(str(points)) for points in ends if points != BLANK]) + 2 * bool(sheet.void)
        letters = 1 + max(_NARROWEST, cell, len(str(min(figures))), len(str(max(figures))))
        columns = seats if seats * letters <= _LETTERS else (_LETTERS - _LABEL) // letters
        letters = max(letters, (_LETTERS - _LABEL) // columns)
        first = min(max(self._seats.start, seat - columns + 1), seat, seats - columns)
        is_same = (letters, first, columns) == (self._letters, self._seats.start, len(self._seats))
        if not is_same or sheet.playing != self._playing:
            self._letters, self._label = letters, _LETTERS - columns * letters
            self._seats, self._playing = range(first, first + columns), sheet.playing[:]
            self._lay_out()

    def show(self, seat: int, row: int, rows: range) -> None:
        """With the cursor on this cell. `rows` may include the totals at the start, and the row to come."""
        sheet = self._sheet
        self._fit(seat)
        top = min(max(self._first_row, row - self._count + 1), row, rows[-1] + 1 - self._count)
        self._first_row, longest = max(rows[0], top), max([len(str(total)) for total in sheet.totals])
        for at, total in zip(self._seats, self._totals):
            total.show(str(sheet.totals[at]), longest, INK if at in sheet.playing else BROWN)
        for at, line in enumerate(self._lines, self._first_row):
            line.tint(BROWN if at == START else INK)
            line.show(self._line(at) if at <= rows[-1] else "")
        self._show_names(sheet.dealer if sheet.rules.deals and not sheet.is_over else -1)
        self.point(seat, row)

    def _show_names(self, dealer: int) -> None:
        """The dealer's is on red. A guest's is left out unless it fits."""
        letters, line = self._letters, " " * self._label
        for seat in self._seats:
            name = self._page.names[seat] * (self._page.faces[seat] > 0 or letters > 8)
            name = name[: letters - 1] or (pgettext("4 letters", "deals")[:letters] if seat == dealer else "")
            line += (" " * ((letters - len(name)) // 2) + name + " " * letters)[:letters]
        self._names.show(line)
        x = self._x(dealer) if dealer in self._seats else WIDTH
        place(self._dealer, x, _NAMES_Y, letters * _LETTER - 1, 10)

    def _cell(self, seat: int, row: int) -> str:
        sheet, points, where = self._sheet, self._sheet.cell(seat, row), row * MOST_SEATS + seat
        if where not in sheet.void:
            return "" if points == BLANK else str(points)
        is_bust = sheet.void[where] and sheet.rules.goal == DOWN_TO_ZERO
        return pgettext("4 letters", "bust") if is_bust else f"({points})"

    def _line(self, row: int) -> str:
        letters, label = self._letters, "" if row == START else str(self._sheet.round_of(row))
        line = label * (2 <= self._label >= len(label))
        line += " " * (self._label - len(line))
        margin = max(0, (letters - 3) // 2 if letters > 6 else letters > 4)
        for seat in self._seats:
            cell = self._cell(seat, row)
            cell += " " * min(margin, letters - 1 - len(cell))
            line += " " * (letters - len(cell)) + cell
        return line

    def _x(self, seat: int) -> int:
        return (self._label + (seat - self._seats.start) * self._letters) * _LETTER

    def point(self, seat: int, row: int) -> bool:
        """Returns whether the cell is in view."""
        is_in_view = 0 <= row - self._first_row < self._count and seat in self._seats
        if is_in_view:
            y = TOP + (row - self._first_row) * PITCH
            place(self._cursor, self._x(seat), y, self._letters * _LETTER - 1, PITCH + 1)
        return is_in_view
