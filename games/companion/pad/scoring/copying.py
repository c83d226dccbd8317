"""Writing rows out afresh as events: for a sheet that has grown too long, and for pads of old formats."""

from __future__ import annotations

from games.companion.pad.scoring import events
from games.companion.pad.scoring.rules import DOWN_TO_ZERO
from games.companion.pad.scoring.sheet import BLANK, SEATS, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_KEPT_CELLS = 72 * SEATS  # 72 rounds of eight


class Copy:
    """Rows that are copied end nothing. `log` has the events so far."""

    def __init__(self, starts: Sequence[int], usual: int) -> None:
        self.log, self._follows = [b""], -1
        for seat, start in enumerate(starts):
            if start != usual:
                events.append(self.log, events.pack(events.CORRECT, seat, start, events.START))

    def row(self, number: int, cells: Sequence[int], is_live: bool = False, first: int = 0) -> None:
        """A live row, of which there is at most one and which comes last, is under the rules again."""
        if is_live or number != self._follows:
            events.append(self.log, events.pack(events.ROUND if is_live else events.COPIED_ROUND, 0, number))
        seats = [seat % len(cells) for seat in range(first, first + len(cells))]
        scores = [events.pack(events.SCORE, seat, cells[seat]) for seat in seats if cells[seat] != BLANK]
        events.append(self.log, b"".join(scores))
        self._follows = -1 if BLANK in cells else number + 1


def shorten(sheet: Sheet) -> None:
    """Carry the earliest rounds of a game that is not over into the totals that it starts from."""
    seats, rows = range(len(sheet.cells)), sheet.rows()
    first, starts = max(0, rows - _KEPT_CELLS // len(seats)), sheet.starts[:]
    for seat in seats:
        for row, points in enumerate(sheet.cells[seat][:first]):
            if points != BLANK and row * SEATS + seat not in sheet.void:
                starts[seat] += -points if sheet.rules.goal == DOWN_TO_ZERO else points
    copy, is_open = Copy(starts, sheet.rules.start), sheet.rules.has_end() and sheet.open_row() < rows
    for row in range(first, rows):
        is_live = row == rows - 1 and (is_open or not sheet.rules.has_end())
        copy.row(sheet.round_of(row), [sheet.cell(seat, row) for seat in seats], is_live)
    if sheet.rules.has_end() and not is_open:
        copy.row(sheet.round_of(rows), (), True)
    for seat in seats:
        if seat not in sheet.playing:
            events.append(copy.log, events.pack(events.LEAVE, seat))
    sheet.set_up, dealer = (sheet.people, sheet.teams, 0), sheet.dealer
    sheet.play(copy.log)
    set_dealer(sheet, dealer)


def set_dealer(sheet: Sheet, dealer: int) -> None:
    if sheet.rules.deals and sheet.dealer != dealer and not sheet.is_over:
        sheet.add(events.event(events.DEAL, dealer))
