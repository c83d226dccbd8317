"""One seat's sheet: the numbers written into a garden, and what they score."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, LINES, MAX_DROPLETS, ORANGE, Garden
from games.flower_shower.houses import IGNORE, NUDGE

PERFECT = 5
LUCKY_CLOVER = 36


def line_points(line: int, water: int, total: int, even: bool) -> int:
    """What a full line scores. `even` says that its numbers are all the same."""
    if line < CLOVER:
        return PERFECT if total == water else -abs(total - water)
    if line == CLOVER:
        return LUCKY_CLOVER if even else total
    if line == CACTI:
        return 0 if even else -total
    margin = water - total if line == ORANGE else total - water
    return PERFECT + margin if margin >= 0 else margin


def is_out_of_reach(line: int, left: int, need: int, in_hand: int) -> bool:
    """Whether no dice can bring the water that a row or a stalk needs, even with the bonuses in hand."""
    nudge = in_hand >> NUDGE & 1
    too_wet, too_dry = need < 2 * left - nudge - (in_hand >> IGNORE & 1), need > 12 * left + nudge
    return too_wet or too_dry if line < CLOVER else too_wet if line == ORANGE else line == BLUE and too_dry


class Sheet:
    """`filled`, `totals` and `points` are indexed by line. A stalk's total includes the shared droplet."""

    def __init__(self, garden: Garden) -> None:
        self.garden = garden
        self.numbers = bytearray(LINES * MAX_DROPLETS)
        self.filled = bytearray(LINES)
        self.totals = bytearray(LINES)
        self.points = [0] * LINES
        self.score = 0
        self.won = 0  # one bit for each kind of bonus
        self.in_hand = 0  # won, and not yet spent

    def copy(self) -> Sheet:
        twin = Sheet(self.garden)
        twin.numbers[:] = self.numbers
        twin.filled[:] = self.filled
        twin.totals[:] = self.totals
        twin.points[:] = self.points
        twin.score, twin.won, twin.in_hand = self.score, self.won, self.in_hand
        return twin

    def is_open(self, line: int) -> bool:
        return self.filled[line] < self.garden.droplets[line]

    def open_lines(self) -> list[int]:
        return [line for line in self.garden.lines if self.is_open(line)]

    def latest(self, line: int) -> int:
        """The number that was written last in this line."""
        return self.numbers[line * MAX_DROPLETS + self.filled[line] - 1]

    def points_of(self, line: int) -> int:
        """The crossing has those of both stalks."""
        return self.points[ORANGE] + self.points[BLUE] if line == CROSS else self.points[line]

    def left(self, line: int) -> int:
        """Droplets to fill before the line scores; a stalk also waits for the shared one."""
        left = self.garden.droplets[line] - self.filled[line]
        return left + 1 - self.filled[CROSS] if ORANGE <= line <= BLUE else left

    def is_lost(self, line: int) -> bool:
        """Whether an unfinished row or stalk can no longer be met."""
        left, need = self.left(line), self.garden.water[line] - self.totals[line]
        return left > 0 and is_out_of_reach(line, left, need, self.in_hand)

    def is_even(self, line: int, number: int) -> bool:
        """Whether everything in the line so far equals `number`."""
        start = line * MAX_DROPLETS
        return all(written == number for written in self.numbers[start : start + self.filled[line]])

    def gain(self, line: int, number: int) -> int:
        """The points that writing `number` here would bring at once."""
        if line == CROSS:
            return self.gain(ORANGE, number) + self.gain(BLUE, number)
        if self.left(line) != 1:
            return 0
        even = CLOVER <= line <= CACTI and self.is_even(line, number)
        return line_points(line, self.garden.water[line], self.totals[line] + number, even)

    def write(self, line: int, number: int) -> None:
        filled = self.filled[line]
        closes = line >= ORANGE or filled + 1 == self.garden.droplets[line]  # a stalk might
        for changed in (ORANGE, BLUE) if line == CROSS else (line,):
            if closes:
                self.points[changed] = gain = self.gain(changed, number)
                self.score += gain
            self.totals[changed] += number
        self.numbers[line * MAX_DROPLETS + filled] = number
        self.filled[line] = filled + 1
        first = line - line % 3
        if closes and line < CLOVER and sum(self.points[first : first + 3]) == 3 * PERFECT:
            bonus = 1 << self.garden.bonuses[line // 3]
            self.won |= bonus
            self.in_hand |= bonus
