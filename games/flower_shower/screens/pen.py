"""The write that a seat is considering: a line of its sheet, and the bonuses that it would spend."""

from __future__ import annotations

from games.flower_shower.garden import CLOVER
from games.flower_shower.houses import IGNORE, NUDGE
from games.flower_shower.rules import LINE_MASK, split_write
from games.flower_shower.views import preview
from games.flower_shower.views.sheet_layout import SIDE
from lib.core.keys import across, down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.views.desk import Desk

_NOWHERE = -1


class Pen:
    """It is drawn as the cursor, with a note of what its write would do."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._came_from = desk, _NOWHERE
        self.line = self.bonuses = 0

    def write(self) -> int:
        """As an action of the rules."""
        return self.line + self.bonuses

    def take(self, write: int) -> None:
        self.line, self.bonuses = write & LINE_MASK, write & ~LINE_MASK

    def show(self, state: FlowerShower, lights_rows: bool = False) -> None:
        """With the dice as its bonuses leave them. From a full line it moves to the first open one.

        `lights_rows` lights those that the number would make perfect.
        """
        sheet, number = state.sheets[state.seat], state.number(self.bonuses)
        lines = sheet.open_lines()
        if lights_rows:
            self._desk.view.light([row for row in lines if row < CLOVER and sheet.gain(row, number) > 0])
        self._desk.dice.show(state, state.seat, self.bonuses, number)
        self.point(state, self.line if self.line in lines else lines[0])

    def point(self, state: FlowerShower, line: int, came_from: int = _NOWHERE) -> None:
        self.line, self._came_from, number = line, came_from, state.number(self.bonuses)
        _, ignore, nudge = split_write(self.bonuses)
        spent = (ignore > 0) << IGNORE | (nudge > 0) << NUDGE
        self._desk.view.point(line, number)
        self._desk.say(preview.before(state.sheets[state.seat], line, number, spent))

    def steer(self, state: FlowerShower, key: int) -> None:
        """Up and down go round the open lines, as drawn. Left and right cross to the other half."""
        spot = self._desk.view.layout.spot
        lines = state.sheets[state.seat].open_lines()
        lines.sort(key=lambda line: (not self._is_left(line), spot(line, 0)[1]))
        if down(key):
            self.point(state, lines[(lines.index(self.line) + down(key)) % len(lines)])
        elif across(key):
            other_half = [line for line in lines if self._is_left(line) != self._is_left(self.line)]
            if other_half:
                self.point(state, self._nearest(other_half), self.line)

    def _is_left(self, line: int) -> bool:
        return self._desk.view.layout.spot(line, 0)[0] < SIDE

    def _nearest(self, lines: list[int]) -> int:
        """Back to where the pen came from, or else straight across."""
        if self._came_from in lines:
            return self._came_from
        spot = self._desk.view.layout.spot
        return min(lines, key=lambda line: abs(spot(line, 0)[1] - spot(self.line, 0)[1]))
