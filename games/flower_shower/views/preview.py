"""One line that says what a write will do, or what it has done."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, MAX_DROPLETS, ORANGE
from games.flower_shower.sheet import is_out_of_reach
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet


def _describe(sheet: Sheet, line: int, total: int, left: int, points: int, even: bool, in_hand: int) -> str:
    water = sheet.garden.water[line]
    if CLOVER <= line <= CACTI:
        text = _triple(line, left, even)
    elif not left:
        text = _finished(line, total - water)
    elif is_out_of_reach(line, left, water - total, in_hand):
        text = _("{total} of {water}, too wet") if total > water else _("{total} of {water}, out of reach")
    elif line >= ORANGE:
        text = _("Sum {total}, at most {water}") if line == ORANGE else _("Sum {total}, at least {water}")
    else:
        text = _("{total} of {water}, needs {number}")
    return text.format(total=total, water=water, number=water - total, points=points)


def _finished(line: int, excess: int) -> str:
    if line == ORANGE:
        return _("Sum {total}, at most {water}: {points:+d}")
    if line == BLUE:
        return _("Sum {total}, at least {water}: {points:+d}")
    if excess > 0:
        return _("{total} of {water}, too wet: {points:+d}")
    if excess < 0:
        return _("{total} of {water}, too dry: {points:+d}")
    return _("{total} of {water}, perfect: {points:+d}")


def _triple(line: int, left: int, even: bool) -> str:
    is_clover = line == CLOVER
    if even and not left:
        return _("Three alike: {points:+d}") if is_clover else _("Three alike cost nothing")
    if even and left == 1:
        return _("Two alike in the clover") if is_clover else _("Two alike in the cacti")
    if left:
        return _("The clover holds {total}") if is_clover else _("The cacti hold {total}")
    return _("The clover is full: {points:+d}") if is_clover else _("The cacti are full: {points:+d}")


def _stalks(sheet: Sheet, number: int, points: int) -> str:
    text = _("Orange {total}, blue {other}: {points:+d}") if points else _("Orange {total}, blue {other}")
    return text.format(total=sheet.totals[ORANGE] + number, other=sheet.totals[BLUE] + number, points=points)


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
