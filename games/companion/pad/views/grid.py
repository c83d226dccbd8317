"""The sheet as a grid: a column for each seat, some of its rows, and the totals below them.

A row is one line of text. Where the numbers are too long for all the columns, it shows those near the cursor.
"""

from __future__ import annotations

from games.companion.pad.scoring.sheet import BLANK, OPENING
from games.companion.views.fitted import Fitted
from lib.play.seat_look import face_art, ink_on
from lib.ui.colours import BROWN, CREAM, INK, NAVY, SAND, SEATS, WHITE, YELLOW
from lib.ui.kit import CENTRED, WIDTH, Text, drop, layer, place, put, recolour, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.scoring.book import Book
    from games.companion.pad.scoring.score_pad import ScorePad
    from games.companion.pad.scoring.sheet import Sheet

TOP, PITCH, FOOT = 22, 9, 17
_LETTERS, _LETTER, _LABEL, _NARROWEST = 32, 5, 3, 4


class Grid:
    def __init__(self, group: Group, names: list[str], faces: list[int], lines: int) -> None:
        self._names, self._faces, self.face_art, self._count = names, faces, face_art(faces), lines
        self._group = layer(group)
        layer(self._group)
        self._letters = self._columns = self._label = self._first_seat = 0
        self._first_row = OPENING

    def _lay_out(self) -> None:
        drop(self._group)
        group, foot = layer(self._group), TOP + self._count * PITCH + 1
        width, left = self._letters * _LETTER, self._label * _LETTER
        rect(group, CREAM, 0, TOP - 1, WIDTH, foot - TOP + 1)
        rect(group, NAVY, 0, 0, WIDTH, TOP - 1)
        rect(group, SAND, 0, foot, WIDTH, FOOT)
        self._cursor = rect(group, YELLOW, 0, 0, 1, 1)
        self._heads, self._totals = [], []
        for x in range(left, left + self._columns * width, width):
            paper = rect(group, NAVY, x, 0, width - 1, TOP - 1)
            middle = x + width // 2
            number, face = Text(group, middle - 9, 1, width=1), sprite(group, self.face_art, 0, middle - 4, 0)
            name = Text(group, x, 11, width=self._letters, align=CENTRED)
            self._heads.append((paper, number, face, name))
            self._totals.append(Fitted(group, x, foot + 1, width - 1, FOOT - 1))
            rect(group, SAND, x - 1, TOP - 1, 1, foot - TOP + 1)
        rect(group, INK, 0, foot, WIDTH, 1)
        self._lines = [Text(group, 0, TOP + line * PITCH, width=_LETTERS) for line in range(self._count)]
        self._dealer = layer(group, 0, 12)
        rect(self._dealer, INK, 0, 0, width - 1, 9)
        Text(self._dealer, 0, -1, "deals"[: self._letters], self._letters, WHITE, CENTRED)
        self._more = [Text(group, x, 6, arrow, colour=WHITE) for x, arrow in ((1, "<"), (7, ">"))]

    def _fit(self, game: ScorePad, sheet: Sheet | Book) -> int:
        """Choose the columns. Returns the length of the longest total."""
        totals, players = game.totals(), game.players
        longest = max(len(str(min(totals))), len(str(max(totals))))
        letters = max(_NARROWEST, longest, len(str(sheet.lowest)), len(str(sheet.highest)))
        columns = players if players * letters <= _LETTERS else (_LETTERS - _LABEL) // letters
        letters = max(letters, (_LETTERS - _LABEL) // columns)
        if (letters, columns) != (self._letters, self._columns):
            self._letters, self._columns, self._label = letters, columns, _LETTERS - columns * letters
            self._lay_out()
        return longest

    def show(self, game: ScorePad, sheet: Sheet | Book, row: int, seat: int, rows: range) -> None:
        """With the cursor on this cell. `rows` may include the opening totals, and the row to come."""
        longest, totals = self._fit(game, sheet), game.totals()
        self._first_seat = min(
            max(self._first_seat, seat - self._columns + 1), seat, game.players - self._columns
        )
        top = min(max(self._first_row, row - self._count + 1), row, rows[-1] + 1 - self._count)
        self._first_row = max(rows[0], top)
        first = self._first_seat
        for at, (paper, number, face, name) in enumerate(self._heads, first):
            recolour(paper, SEATS[at])
            number.tint(ink_on(at))
            number.show(str(at + 1))
            put(face, 0, self._faces[at])
            name.tint(ink_on(at))
            name.show(self._names[at][: self._letters] * (self._faces[at] > 0 or self._letters > 7))
            self._totals[at - first].show(str(totals[at]), longest)
        for at, line in enumerate(self._lines, self._first_row):
            line.tint(BROWN if at == OPENING else INK)
            line.show(self._line(sheet, at, game.round) if at <= rows[-1] else "")
        reveal(self._dealer, bool(game.rules.deals) and 0 <= game.dealer - first < self._columns)
        self._dealer.x = self._x(game.dealer)
        reveal(self._more[0], first > 0)
        reveal(self._more[1], first + self._columns < game.players)
        self.point(row, seat)

    def _line(self, sheet: Sheet | Book, at: int, round_to_come: int) -> str:
        letters = self._letters
        row = sheet.row(at) if at < len(sheet) else (round_to_come,)
        label = "" if self._label < 2 or len(str(row[0])) > self._label else str(row[0] or "")
        line = label + " " * (self._label - len(label))
        margin = " " * max(0, (letters - 3) // 2 if letters > 6 else letters > 4)
        for seat in range(self._first_seat, min(self._first_seat + self._columns, len(row) - 1)):
            is_bust = sheet.is_bust(at, seat)
            cell = "bust" if is_bust else "" if row[1 + seat] == BLANK else str(row[1 + seat])
            cell = (cell + margin)[:letters]
            line += " " * (letters - len(cell)) + cell
        return line

    def _x(self, seat: int) -> int:
        return (self._label + (seat - self._first_seat) * self._letters) * _LETTER

    def point(self, row: int, seat: int) -> bool:
        """Returns whether the cell is in view."""
        is_in_view = 0 <= row - self._first_row < self._count and 0 <= seat - self._first_seat < self._columns
        if is_in_view:
            y = TOP + (row - self._first_row) * PITCH
            place(self._cursor, self._x(seat), y, self._letters * _LETTER - 1, PITCH + 1)
        return is_in_view
