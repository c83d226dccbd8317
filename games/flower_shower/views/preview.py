"""One line that says what a write will do, or what it has done."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, MAX_DROPLETS, ORANGE
from games.flower_shower.sheet import is_out_of_reach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet


def _describe(sheet: Sheet, line: int, total: int, left: int, points: int, even: bool, in_hand: int) -> str:
    water = sheet.garden.water[line]
    if left and is_out_of_reach(line, left, water - total, in_hand):
        return "%d of %d, %s" % (total, water, "too wet" if total > water else "out of reach")
    if line >= ORANGE:
        text = "Sum %d, %s %d" % (total, "at most" if line == ORANGE else "at least", water)
    elif line >= CLOVER:
        text = "%s %d" % ("Cacti" if line == CACTI else "Clover", total)
        if even and left < 2:
            text += ", alike"
    elif left:
        return "%d of %d, needs %d" % (total, water, water - total)
    else:
        text = "%d of %d, %s" % (
            total,
            water,
            "perfect" if points > 0 else "too wet" if total > water else "too dry",
        )
    return text if left else text + (": %+d" % points if points else ": 0")


def _stalks(sheet: Sheet, number: int, points: int) -> str:
    text = "Orange %d, blue %d" % (sheet.totals[ORANGE] + number, sheet.totals[BLUE] + number)
    return text + ": %+d" % points if points else text


def before(sheet: Sheet, line: int, number: int, spent: int = 0) -> str:
    """`spent` has a bit for each kind of bonus that this write would use."""
    points = sheet.gain(line, number)
    if line == CROSS:
        return _stalks(sheet, number, points)
    total, even = sheet.totals[line] + number, sheet.is_even(line, number)
    return _describe(sheet, line, total, sheet.left(line) - 1, points, even, sheet.in_hand & ~spent)


def after(sheet: Sheet, line: int) -> str:
    if line == CROSS:
        return _stalks(sheet, 0, sheet.points_of(line))
    even = sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS])
    return _describe(
        sheet, line, sheet.totals[line], sheet.left(line), sheet.points[line], even, sheet.in_hand
    )
