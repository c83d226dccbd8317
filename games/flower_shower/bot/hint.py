"""One short fact in favour of a move. Each is plain arithmetic that a player can check on the sheet."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, ORANGE
from games.flower_shower.rules import DARK, LINE_MASK, REROLL_DARK, REROLL_LIGHT
from games.flower_shower.sheet import LUCKY_CLOVER, PERFECT
from lib.languages import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.sheet import Sheet


def reason(state: FlowerShower, action: int) -> str:
    """At most 28 characters. Odds are those of one roll."""
    sheet = state.sheets[state.seat]
    if action >= REROLL_LIGHT:
        return _for_reroll(sheet, state.dice[1 + state.seat if action == REROLL_DARK else DARK])
    line, number = action & LINE_MASK, state.number(action)
    if line < CLOVER:
        return _for_row(sheet, line, number)
    return _for_triple(sheet, line, number) if line <= CACTI else _for_stalk(sheet, line, number)


def _percent(ways: int, of: int) -> int:
    return (200 * ways + of) // (2 * of)


def _odds(number: int) -> int:
    return _percent(max(0, 6 - abs(number - 7)), 36)


def _for_reroll(sheet: Sheet, kept: int) -> str:
    numbers = range(kept + 1, kept + 7)
    for line in (CLOVER, CACTI):
        if sheet.left(line) == 1 and any(sheet.is_even(line, number) for number in numbers):
            aim = (
                _("Reroll for the clover: {odds}%") if line == CLOVER else _("Reroll for the cacti: {odds}%")
            )
            return aim.format(odds=_percent(1, 6))
    hits = sum(any(sheet.gain(row, number) > 0 for row in range(CLOVER)) for number in numbers)
    text = _("Reroll to fill a can: {odds}%") if hits else _("Reroll for any of {fewest} to {most}")
    return text.format(odds=_percent(hits, 6), fewest=kept + 1, most=kept + 6)


def _for_row(sheet: Sheet, row: int, number: int) -> str:
    left = sheet.left(row) - 1
    need = sheet.garden.water[row] - sheet.totals[row] - number
    if not left and not need:
        first = row - row % 3
        bonus = sum(sheet.points[first : first + 3]) == 2 * PERFECT
        text = _("Perfect: {points:+d} and the bonus") if bonus else _("Perfect: {points:+d}")
    elif not left:
        text = _("It closes this row for {points:+d}")
    elif need < 0:
        text = _("Give this row up: {number} over")
    elif left > 1:
        text = ngettext(
            "It leaves {number} for {count} droplet", "It leaves {number} for {count} droplets", left
        )
    else:
        text = (
            _("Next it needs {number}: {odds}%")
            if 2 <= need <= 12
            else _("Park it here; {number} is missing")
        )
    return text.format(number=abs(need), count=left, points=sheet.gain(row, number), odds=_odds(need))


def _for_triple(sheet: Sheet, line: int, number: int) -> str:
    left, is_clover = sheet.left(line) - 1, line == CLOVER
    is_even = sheet.is_even(line, number)
    if not is_even and left:
        text = _("The clover gains {number}") if is_clover else _("The cacti cost {number} more")
    elif not is_even:
        text = _("It fills the clover: {points:+d}") if is_clover else _("It fills the cacti: {points:+d}")
    elif not left:
        text = _("Three {number}s give {score}") if is_clover else _("Three {number}s cost nothing")
    elif left == 1 and is_clover:
        text = _("A third {number} gives {score}: {odds}%")
    elif left == 1:
        text = _("A third {number} saves it all: {odds}%")
    else:
        text = _("Two more {number}s give {score}") if is_clover else _("Two more {number}s save it all")
    return text.format(number=number, points=sheet.gain(line, number), score=LUCKY_CLOVER, odds=_odds(number))


def _for_stalk(sheet: Sheet, line: int, number: int) -> str:
    room = sheet.garden.water[line] - sheet.totals[line] - number
    if line == CROSS:
        closes = min(sheet.left(ORANGE), sheet.left(BLUE)) == 1
        text = _("It scores {points:+d} on the stalks") if closes else _("The {number} counts on both stalks")
    elif sheet.left(line) == 1:
        text = _("It closes this stalk for {points:+d}")
    elif line == ORANGE:
        text = _("Orange has room for {water} more") if room >= 0 else _("Give orange up: {water} over")
    else:
        text = _("Blue needs {water} more") if room > 0 else _("Blue is safe, {water} to spare")
    return text.format(number=number, water=abs(room), points=sheet.gain(line, number))
