"""One short fact in favour of a move. Each is plain arithmetic that a player can check on the sheet."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, ORANGE
from games.flower_shower.rules import DARK, LINE_MASK, REROLL_DARK, REROLL_LIGHT
from games.flower_shower.sheet import LUCKY_CLOVER, PERFECT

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


def _percent(ways: int, of: int) -> str:
    return f"{(200 * ways + of) // (2 * of)}%"


def _odds(number: int) -> str:
    return _percent(max(0, 6 - abs(number - 7)), 36)


def _for_reroll(sheet: Sheet, kept: int) -> str:
    numbers = range(kept + 1, kept + 7)
    for line, aim in ((CLOVER, "Reroll for the clover: %s"), (CACTI, "Reroll for the cacti: %s")):
        if sheet.left(line) == 1 and any(sheet.is_even(line, number) for number in numbers):
            return aim % _percent(1, 6)
    hits = sum(any(sheet.gain(row, number) > 0 for row in range(CLOVER)) for number in numbers)
    if hits:
        return f"Reroll to fill a can: {_percent(hits, 6)}"
    return f"Reroll for any of {kept + 1} to {kept + 6}"


def _for_row(sheet: Sheet, row: int, number: int) -> str:
    left = sheet.left(row) - 1
    need = sheet.garden.water[row] - sheet.totals[row] - number
    if not left:
        if need:
            return f"It closes this row for {-abs(need)}"
        first = row - row % 3
        bonus = sum(sheet.points[first : first + 3]) == 2 * PERFECT
        return f"Perfect: +{PERFECT} and the bonus" if bonus else f"Perfect: +{PERFECT}"
    if need < 0:
        return f"Give this row up: {-need} over"
    if left > 1:
        return f"It leaves {need} for {left} droplets"
    return f"Next it needs {need}: {_odds(need)}" if 2 <= need <= 12 else f"Park it here; {need} is missing"


def _for_triple(sheet: Sheet, line: int, number: int) -> str:
    left = sheet.left(line) - 1
    is_clover = line == CLOVER
    if not sheet.is_even(line, number):
        if left:
            return ("The clover gains %d" if is_clover else "The cacti cost %d more") % number
        return ("It fills the clover: %+d" if is_clover else "It fills the cacti: %+d") % sheet.gain(
            line, number
        )
    if not left:
        return f"Three {number}s give {LUCKY_CLOVER}" if is_clover else f"Three {number}s cost nothing"
    if left == 1:
        return (
            f"A third {number} gives {LUCKY_CLOVER}: {_odds(number)}"
            if is_clover
            else f"A third {number} saves it all: {_odds(number)}"
        )
    return f"Two more {number}s give {LUCKY_CLOVER}" if is_clover else f"Two more {number}s save it all"


def _for_stalk(sheet: Sheet, line: int, number: int) -> str:
    if line == CROSS:
        if min(sheet.left(ORANGE), sheet.left(BLUE)) == 1:
            return f"It scores {sheet.gain(line, number):+d} on the stalks"
        return f"The {number} counts on both stalks"
    if sheet.left(line) == 1:
        return f"It closes this stalk for {sheet.gain(line, number):+d}"
    room = sheet.garden.water[line] - sheet.totals[line] - number
    if line == ORANGE:
        return f"Orange has room for {room} more" if room >= 0 else f"Give orange up: {-room} over"
    return f"Blue needs {room} more" if room > 0 else f"Blue is safe, {-room} to spare"
