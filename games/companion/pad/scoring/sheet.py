"""The score sheet: opening totals, and below them rows with a round's number and a cell for each seat.

Saved as the number of columns, eight opening totals (4 bytes each), and the rows (2 bytes a number).
"""

from __future__ import annotations

import struct

SEATS = 8
MOST_CELL, MOST_TOTAL, MOST_ROUND = 32_000, 999_999, 999
BLANK = -32768
OPENING = -1  # as a row
_HEAD, _HEAD_BYTES = "<B8i", 33
_MOST_OPENING = 99_999_999
ROWS_IN_VIEW = 3  # above the one that is being written
_LEAF_BYTES = 216


def fresh(columns: int, start: int) -> bytes:
    return struct.pack(_HEAD, columns, *[start] * SEATS)


class Sheet:
    """If it `counts_down`, cells are taken off the totals, unless that would leave less than 0: a bust."""

    def __init__(self, data: bytes, counts_down: bool = False) -> None:
        if len(data) < _HEAD_BYTES or not 1 <= data[0] <= SEATS:
            raise ValueError("damaged")
        self.columns, self._counts_down = data[0], counts_down
        self.opening: list[int] = list(struct.unpack_from(_HEAD, data)[1:])
        self._rows = data[_HEAD_BYTES:]
        if len(self._rows) % self._pitch() or max([abs(total) for total in self.opening]) > _MOST_OPENING:
            raise ValueError("damaged")
        self._add_up()

    def pack(self) -> bytes:
        return struct.pack(_HEAD, self.columns, *self.opening) + self._rows

    def _pitch(self) -> int:
        return 2 + 2 * self.columns

    def __len__(self) -> int:
        return len(self._rows) // self._pitch()

    def row(self, at: int) -> tuple[int, ...]:
        """Its round, and then its cells. The opening totals are round 0."""
        if at == OPENING:
            return tuple([0] + self.opening)
        return struct.unpack_from(f"<{1 + self.columns}h", self._rows, at * self._pitch())

    def _add_up(self) -> None:
        self.totals = self.opening[:]
        self._busts = bytearray(len(self))  # for each row, a bit for each seat
        self.lowest, self.highest = min(self.opening), max(self.opening)  # of all that is written
        for at in range(len(self)):
            row = self.row(at)
            if not 0 <= row[0] <= MOST_ROUND:
                raise ValueError("damaged")
            self._count(at, row[1:])

    def _count(self, at: int, cells: tuple[int, ...]) -> None:
        totals = self.totals
        for seat, points in enumerate(cells):
            if points == BLANK:
                continue
            if points > self.highest:
                self.highest = points
            elif points < self.lowest:
                self.lowest = points
            if not self._counts_down:
                totals[seat] += points
            elif points <= totals[seat]:
                totals[seat] -= points
            else:
                self._busts[at] |= 1 << seat

    def is_bust(self, at: int, seat: int) -> bool:
        return at != OPENING and self._busts[at] >> seat & 1 == 1

    def total_after(self, seat: int, points: int) -> int:
        total = self.totals[seat]
        return total + points if not self._counts_down else total - points if points <= total else total

    def row_for(self, number: int, seat: int) -> int:
        """Where this seat's score in this round goes: the last row if it can, and else a new one."""
        last = len(self) - 1
        return (
            last
            if last >= 0 and self.row(last)[0] == number and self.row(last)[1 + seat] == BLANK
            else last + 1
        )

    def write(self, number: int, seat: int, points: int) -> None:
        at = self.row_for(number, seat)
        if at == len(self):
            self._rows += struct.pack(f"<{1 + self.columns}h", number, *[BLANK] * self.columns)
            self._busts.append(0)
        self._put(at, seat, points)
        self._count(at, (BLANK,) * seat + (points,))

    def _put(self, at: int, seat: int, points: int) -> None:
        start = at * self._pitch() + 2 + 2 * seat
        self._rows = self._rows[:start] + struct.pack("<h", points) + self._rows[start + 2 :]

    def correct(self, at: int, seat: int, points: int) -> None:
        if at == OPENING:
            self.opening[seat] = points
        else:
            self._put(at, seat, points)
        self._add_up()

    def is_full(self) -> bool:
        return (len(self) - ROWS_IN_VIEW - 1) * self._pitch() >= _LEAF_BYTES

    def tear_off(self) -> bytes:
        """Returns a sheet with the older rows, whose points pass into this one's opening totals."""
        cut = (len(self) - ROWS_IN_VIEW - 1) * self._pitch()
        self._rows, rest = self._rows[:cut], self._rows[cut:]
        leaf = self.pack()
        self._add_up()
        self.opening, self._rows = self.totals, rest
        self._add_up()
        return leaf

    def widen(self, columns: int) -> None:
        """It never narrows, so a seat that leaves has its points again if it comes back."""
        if columns > self.columns:
            rows, pitch, blanks = (
                self._rows,
                self._pitch(),
                struct.pack("<h", BLANK) * (columns - self.columns),
            )
            self._rows = b"".join([rows[at : at + pitch] + blanks for at in range(0, len(rows), pitch)])
            self.columns = columns
