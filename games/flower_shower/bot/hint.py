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
    for line, aim in ((CLOVER, "match clover"), (CACTI, "match cacti")):
        if sheet.left(line) == 1 and any(sheet.is_even(line, number) for number in numbers):
            return f"reroll to {aim}: {_percent(1, 6)}"
    hits = sum(any(sheet.gain(row, number) > 0 for row in range(CLOVER)) for number in numbers)
    if hits:
        return f"reroll to hit a row: {_percent(hits, 6)}"
    return f"reroll for any of {kept + 1} to {kept + 6}"


def _for_row(sheet: Sheet, row: int, number: int) -> str:
    left = sheet.left(row) - 1
    need = sheet.garden.water[row] - sheet.totals[row] - number
    if not left:
        if need:
            return f"closes this row for {-abs(need)}"
        first = row - row % 3
        bonus = sum(sheet.points[first : first + 3]) == 2 * PERFECT
        return f"exact: +{PERFECT} and the bonus" if bonus else f"exact: +{PERFECT}"
    if need < 0:
        return f"gives up this row: {-need} over"
    if left > 1:
        return f"leaves {need} for {left} droplets"
    return (
        f"needs {need} next: {_odds(need)}" if 2 <= need <= 12 else f"parks the {number}; needs {need} next"
    )


def _for_triple(sheet: Sheet, line: int, number: int) -> str:
    left = sheet.left(line) - 1
    prize = f"+{LUCKY_CLOVER}" if line == CLOVER else "no loss"
    if sheet.is_even(line, number):
        if left == 1:
            return f"a third {number} for {prize}: {_odds(number)}"
        return f"two more {number}s for {prize}" if left else f"three {number}s: {prize}"
    if not left:
        return f"closes the {'clover' if line == CLOVER else 'cacti'} for {sheet.gain(line, number):+d}"
    return f"adds {number} to the clover" if line == CLOVER else f"costs {number} in the cacti"


def _for_stalk(sheet: Sheet, line: int, number: int) -> str:
    if line == CROSS:
        if min(sheet.left(ORANGE), sheet.left(BLUE)) == 1:
            return f"scores {sheet.gain(line, number):+d} on the stalks"
        return f"the {number} counts on both stalks"
    if sheet.left(line) == 1:
        return f"closes this stalk for {sheet.gain(line, number):+d}"
    room = sheet.garden.water[line] - sheet.totals[line] - number
    if line == ORANGE:
        return f"orange has room for {room} more" if room >= 0 else f"gives up orange: {-room} over"
    return f"blue needs {room} more" if room > 0 else f"blue is safe, {-room} to spare"
