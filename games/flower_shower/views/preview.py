"""One line that says what a write will do, or what it has done."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, MAX_DROPLETS, ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.sheet import Sheet


def _describe(sheet: Sheet, line: int, total: int, left: int, points: int, even: bool) -> str:
    water = sheet.garden.water[line]
    if line >= ORANGE:
        text = "Sum %d, %s %d" % (total, "max" if line == ORANGE else "min", water)
    elif line >= CLOVER:
        text = "%s %d" % ("Cacti" if line == CACTI else "Clover", total)
        if even and left < 2:
            text += ", alike"
    elif left:
        return "%d of %d, " % (total, water) + ("needs %d" % (water - total) if total <= water else "too wet")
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


def before(sheet: Sheet, line: int, number: int) -> str:
    points = sheet.gain(line, number)
    if line == CROSS:
        return _stalks(sheet, number, points)
    total = sheet.totals[line] + number
    return _describe(sheet, line, total, sheet.left(line) - 1, points, sheet.is_even(line, number))


def points_of(sheet: Sheet, line: int) -> int:
    """What the latest write, into `line`, scored."""
    return sheet.points[ORANGE] + sheet.points[BLUE] if line == CROSS else sheet.points[line]


def after(sheet: Sheet, line: int) -> str:
    if line == CROSS:
        return _stalks(sheet, 0, points_of(sheet, line))
    even = sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS])
    return _describe(sheet, line, sheet.totals[line], sheet.left(line), sheet.points[line], even)
