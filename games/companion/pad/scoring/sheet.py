"""A sheet is a set-up and a log of events. Totals, the round, the end and the winners follow from those.

The log is played through from its start, with each corrected cell as it should have been written. Whatever
comes after the end is kept in its cell, and does not count. `refusals.py` says what may be added.
"""

from __future__ import annotations

from array import array

from games.companion.pad.scoring import darts, events
from games.companion.pad.scoring.events import BOX, CORRECT, PLAY_ON, SCORE, START
from games.companion.pad.scoring.rules import DOWN_TO_ZERO, FARKLE, FIVE_DICE, HIGHEST, LOWEST, OPENING_500

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.scoring.events import Event, Log
    from games.companion.pad.scoring.five_dice import Card
    from games.companion.pad.scoring.rules import Rules

SEATS, MOST_CELL, MOST_TOTAL, BLANK = 8, 32_000, 999_999, -32768
HAND_OF_HEARTS, MOST_ROUND = 26, 30_000
_MOST_START = 99_999_999  # of a long sheet, which carries its earlier rounds there


class Sheet:
    """A seat is a column. With `teams`, person n plays in column n mod `teams`."""

    def __init__(
        self, rules: Rules, people: int, teams: int = 0, dealer: int = 0, log: Log | None = None
    ) -> None:
        if not (dealer < (teams or people) <= people <= SEATS and teams != 1):
            raise ValueError("damaged")
        self.rules, self.teams, self.set_up = rules, teams, (people, teams, dealer)
        self.play(log or [b""])

    def play(self, log: Log) -> None:
        """Start again, with this log. Raises ValueError if it makes no sense."""
        self.log, (self.people, _, self.dealer) = log, self.set_up
        self._corrections: dict[int, int] = {}  # by a cell's place: row * SEATS + seat
        self._ends_passed: list[int] = []
        for kind, seat, value, row in events.unpack(log, True):
            if kind == PLAY_ON:
                self._ends_passed.append(value)
            elif abs(value) > (_MOST_START if row == START else MOST_CELL):
                raise ValueError("damaged")
            else:
                self._corrections[row * SEATS + seat] = value
        self.cells: list[array[int]] = []  # by seat, and then by row
        self.starts: list[int] = []
        self.totals: list[int] = []
        self.cards: list[Card] = []
        self.playing: list[int] = []  # the seats that have not left
        self.waiting: list[int] = []  # those of them that have yet to write the open row
        self.last_turns: list[int] = []  # in Farkle, the seats that still have theirs
        self.winners: list[int] = []
        self.void: dict[int, bool] = {}  # the cells that score nothing, and whether they come before the end
        self._numbers = array("h", [1])  # of the rounds, up to the open row
        self.latest = events.event(events.ROUND)
        self.written, self.last_seat = 0, -1  # how many scores count, and whose is the last
        self.is_over = self.is_finished = self._is_copy = self.plays_on = False
        for _ in range(self.teams or self.people):
            self._add_seat(self.rules.start)
        for event in events.unpack(log):
            self._take(event)

    def add(self, event: Event) -> None:
        events.append(self.log, events.pack(*event))
        if event[0] in (CORRECT, PLAY_ON):
            self.play(self.log)
        else:
            self._take(event)

    def size(self) -> int:
        """Of the log, in bytes."""
        return sum(map(len, self.log))

    def open_row(self) -> int:
        return len(self._numbers) - 1

    def rows(self) -> int:
        return max([len(column) for column in self.cells])

    def round_of(self, row: int) -> int:
        return self._numbers[min(row, self.open_row())] + max(0, row - self.open_row())

    def cell(self, seat: int, row: int) -> int:
        column = self.cells[seat]
        return self.starts[seat] if row == START else column[row] if row < len(column) else BLANK

    def may_write(self, seat: int) -> bool:
        if self.is_over or (self.last_turns and seat not in self.last_turns):
            return False
        return seat in (self.waiting if self.rules.has_end() else self.playing)

    def due(self) -> int:
        """The seat to suggest: the next round the table, but a round of called scores starts at the left."""
        seats = [seat for seat in self.waiting if self.may_write(seat)] or self.playing
        if seats == self.playing and not (self.rules.rolls or self.rules.goal == DOWN_TO_ZERO):
            return seats[0]
        return ([seat for seat in seats if seat > self.last_seat] or seats)[0]

    def is_void(self, seat: int, points: int) -> bool:
        """Whether this score would be a bust, or too little to open with."""
        rules, total = self.rules, self.totals[seat]
        if rules.goal == DOWN_TO_ZERO:
            return darts.is_bust(total, points, rules.is_double_out())
        return rules.options & OPENING_500 > 0 and total == rules.start and 0 < points < 500

    def total_after(self, seat: int, points: int) -> int:
        points *= not self.is_void(seat, points)
        return self.totals[seat] + (-points if self.rules.goal == DOWN_TO_ZERO else points)

    def _take(self, event: Event) -> None:
        kind, seat, value, row = self.latest = event
        if seat >= len(self.cells) or (kind == SCORE and value == BLANK):
            raise ValueError("damaged")
        if kind == SCORE and self.rules.kind != FIVE_DICE:
            self._score(seat, value)
        elif kind >= BOX and self.cards:
            self._fill_box(seat, kind - BOX, value)
        elif kind == events.MOON:
            for other in self.playing:
                self._score(other, 0 if other == seat else HAND_OF_HEARTS)
        elif kind == events.LEAVE and seat in self.playing and len(self.playing) > 1:
            self._leave(seat)
        elif kind == events.COME_BACK and seat not in self.playing:
            self._sit_down(seat)
        elif kind == events.JOIN and self.people < SEATS:
            self._join()
        elif kind == events.DEAL:
            self.dealer = seat
        elif kind == events.FINISH:
            self.is_finished = True
            self._end()
        elif kind in (events.ROUND, events.COPIED_ROUND) and 0 <= value <= MOST_ROUND:
            self._skip_to(value, kind == events.COPIED_ROUND)
        elif not (kind == PLAY_ON or (kind == CORRECT and START <= row < len(self.cells[seat]))):
            raise ValueError("damaged")

    def _write(self, seat: int, points: int) -> None:
        """Into the seat's first empty row."""
        column = self.cells[seat]
        place = len(column) * SEATS + seat
        points = self._corrections.get(place, points)
        column.append(points)
        if points == BLANK:
            return
        if self.is_over or self.is_void(seat, points):
            self.void[place] = not self.is_over
        else:
            self.totals[seat] += -points if self.rules.goal == DOWN_TO_ZERO else points

    def _fill_box(self, seat: int, box: int, dice: int) -> None:
        card, row = self.cards[seat], len(self.cells[seat])
        bonus, points = card.bonus(), card.fill(row, box, dice, self._corrections.get(row * SEATS + seat))
        self.totals[seat] += (card.bonus() - bonus) * (not self.is_over)
        self._score(seat, points)

    def _score(self, seat: int, points: int) -> None:
        self._write(seat, points)
        self.written, self.last_seat, rules = self.written + (not self.is_over), seat, self.rules
        if rules.goal == DOWN_TO_ZERO:
            self._end_at_zero()
        elif self.last_turns:
            self._have_last_turn(seat)
        elif rules.kind == FARKLE and not self._is_copy and rules.reaches_target(self.totals[seat]):
            self.last_turns = self.playing[:]
            self._have_last_turn(seat)
        self._stop_waiting_for(seat)

    def _have_last_turn(self, seat: int) -> None:
        self.last_turns = [other for other in self.last_turns if other != seat]
        if not self.last_turns:
            self._reach_end()
            self.last_turns = self.playing[:] * self.plays_on

    def _stop_waiting_for(self, seat: int) -> None:
        if seat in self.waiting:
            self.waiting.remove(seat)
        while not self.waiting:
            self._close_round()

    def _close_round(self) -> None:
        rules, number, rows = self.rules, self._numbers[-1], len(self._numbers)
        self._numbers.append(number + 1)
        self.waiting = [seat for seat in self.playing if len(self.cells[seat]) <= rows]
        self._pass_the_deal()
        if rules.kind != FARKLE and (self.plays_on or 0 < rules.rounds <= number or self._is_at_target()):
            self._reach_end()

    def _is_at_target(self) -> bool:
        rules, totals = self.rules, self.totals
        return rules.target != 0 and any(rules.reaches_target(totals[seat]) for seat in self.playing)

    def _pass_the_deal(self) -> None:
        self.dealer = ([seat for seat in self.playing if seat > self.dealer] or self.playing)[0]

    def _end_at_zero(self) -> None:
        if 0 in self.totals and not self._is_copy and any(self.totals[seat] == 0 for seat in self.playing):
            self.is_finished = self.is_finished or not self.is_over  # there is no playing on from 0
            self._end()

    def _reach_end(self) -> None:
        """By a target or a last round, unless the table has chosen to play on from here."""
        if not (self._is_copy or self.is_over):
            self.plays_on = self.written in self._ends_passed
            if not self.plays_on:
                self._end()

    def _end(self) -> None:
        if not self.is_over and self.written:
            totals = [self.totals[seat] for seat in self.playing]
            best = max(totals) if self.rules.goal == HIGHEST else min(totals)
            self.winners = [seat for seat in self.playing if self.totals[seat] == best]
        self.is_over = True

    def _add_seat(self, start: int) -> None:
        seat = len(self.cells)
        self.cells.append(array("h"))
        self.starts.append(self._corrections.get(START * SEATS + seat, start))
        self.totals.append(self.starts[seat])
        if self.rules.kind == FIVE_DICE:
            from games.companion.pad.scoring.five_dice import Card

            self.cards.append(Card())
        self._sit_down(seat)

    def _join(self) -> None:
        """Where the lowest total wins, missed rounds must be no advantage: start level with the last seat."""
        self.people += 1
        if not self.teams:
            worst = max([self.totals[seat] for seat in self.playing])
            self._add_seat(worst if self.rules.goal == LOWEST else self.rules.start)

    def _sit_down(self, seat: int) -> None:
        while len(self.cells[seat]) < self.open_row():
            self._write(seat, BLANK)
        self.playing = sorted(self.playing + [seat])
        if len(self.cells[seat]) == self.open_row():
            self.waiting = sorted(self.waiting + [seat])
            self.last_turns += [seat] * bool(self.last_turns)

    def _leave(self, seat: int) -> None:
        self.playing.remove(seat)
        if seat == self.dealer:
            self._pass_the_deal()
        if not (self.plays_on or self._is_at_target()):
            self.last_turns = []
        elif self.last_turns:
            self._have_last_turn(seat)
        self._stop_waiting_for(seat)

    def _skip_to(self, number: int, is_copy: bool) -> None:
        rows = self.rows()
        for seat in self.playing:
            while len(self.cells[seat]) < rows:
                self._write(seat, BLANK)
                self._stop_waiting_for(seat)
        self._numbers[-1], self._is_copy = number, is_copy
        if self.rules.goal == DOWN_TO_ZERO:
            self._end_at_zero()
        if 0 < self.rules.rounds < number:
            self._reach_end()
