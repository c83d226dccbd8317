"""One line that says what a write will do, or what it has done."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, MAX_DROPLETS, ORANGE
from games.flower_shower.sheet import is_out_of_reach

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet


def _describe(sheet: Sheet, line: int, total: int, left: int, points: int, even: bool, in_hand: int) -> str:
    water = sheet.garden.water[line]
    if CLOVER <= line <= CACTI:
        return _triple(line, total, left, points, even)
    if left and is_out_of_reach(line, left, water - total, in_hand):
        return ("%d of %d, too wet" if total > water else "%d of %d, out of reach") % (total, water)
    if line >= ORANGE:
        text = ("Sum %d, at most %d" if line == ORANGE else "Sum %d, at least %d") % (total, water)
    elif left:
        return "%d of %d, needs %d" % (total, water, water - total)
    elif points > 0:
        text = "%d of %d, perfect" % (total, water)
    else:
        text = ("%d of %d, too wet" if total > water else "%d of %d, too dry") % (total, water)
    return text if left else "%s: %+d" % (text, points)


def _triple(line: int, total: int, left: int, points: int, even: bool) -> str:
    if even and not left:
        return "Three alike: %+d" % points if points else "Three alike cost nothing"
    if even and left == 1:
        return "Two alike in the clover" if line == CLOVER else "Two alike in the cacti"
    if left:
        return ("The clover holds %d" if line == CLOVER else "The cacti hold %d") % total
    return ("The clover is full: %+d" if line == CLOVER else "The cacti are full: %+d") % points


def _stalks(sheet: Sheet, number: int, points: int) -> str:
    text = "Orange %d, blue %d" % (sheet.totals[ORANGE] + number, sheet.totals[BLUE] + number)
    return "%s: %+d" % (text, points) if points else text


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
