"""The rules of one Flower Shower sheet, on a flat array that Numba can compile."""

import numpy as np

from games.flower_shower import sheet as firmware_sheet
from games.flower_shower.bot import features
from games.flower_shower.bot.features import reachable
from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, LINES, ORANGE, Garden
from games.flower_shower.rules import SOLO_REROLLS
from games.flower_shower.sheet import line_points
from workshop.train.jit import Ints, jit, share_module

share_module(features)
share_module(firmware_sheet)

# Offsets into a sheet; the first three are + line.
EMPTY = 0  # the line's own empty droplets
NEED = LINES  # its water less its total
VARIANT = 2 * LINES  # as features.describe takes it
PRESENT, HAND, REROLLS, TURNS, SCORE, PLAYERS, WAIT = range(3 * LINES, 3 * LINES + 7)
SIZE = WAIT + 1


def new_sheet(garden: Garden, players: int = 1, seat: int = 0) -> Ints:
    """PRESENT has a bit for each line, TURNS counts down, and WAIT is 0 on the seat's active turns."""
    sheet = np.zeros(SIZE, np.int64)
    sheet[EMPTY : EMPTY + LINES] = garden.droplets
    sheet[NEED : NEED + LINES] = garden.water
    for section, bonus in enumerate(garden.bonuses):
        rows = range(section * 3, section * 3 + 3)
        if all(reachable(garden.droplets[row], garden.water[row]) for row in rows):
            sheet[VARIANT + rows.start : VARIANT + rows.stop] = 1 + bonus
    sheet[VARIANT + CLOVER : VARIANT + CROSS] = 1
    sheet[PRESENT] = sum(1 << line for line in garden.lines)
    sheet[REROLLS], sheet[TURNS], sheet[PLAYERS], sheet[WAIT] = SOLO_REROLLS, garden.turns, players, seat
    return sheet


@jit
def left(sheet: Ints, line: int) -> int:
    return int(sheet[EMPTY + line] + (sheet[EMPTY + CROSS] if line >= ORANGE else 0))


@jit
def variant_after(sheet: Ints, line: int, number: int) -> int:
    """A line's variant once `number` is in it; 0 for a row that breaks its section or completes it."""
    empty, need, variant = sheet[EMPTY + line], sheet[NEED + line], int(sheet[VARIANT + line])
    if line >= ORANGE or not variant:
        return variant
    if line >= CLOVER:
        return int(-need == number * (3 - empty))
    return variant if reachable(empty - 1, need - number) and not wins(sheet, line, number) else 0


@jit
def wins(sheet: Ints, line: int, number: int) -> bool:
    """Whether this write wins a bonus."""
    if line >= CLOVER or not sheet[VARIANT + line] or sheet[NEED + line] != number:
        return False
    first = EMPTY + line - line % 3
    return bool(sheet[first] + sheet[first + 1] + sheet[first + 2] == 1)


@jit
def write(sheet: Ints, line: int, number: int) -> None:
    if line == CROSS:
        sheet[VARIANT + ORANGE] = sheet[VARIANT + BLUE] = 0
    else:
        if wins(sheet, line, number):
            sheet[HAND] |= 1 << (sheet[VARIANT + line] - 1)
        variant = variant_after(sheet, line, number)
        for other in range(CROSS):
            if other == line or (line < CLOVER and other // 3 == line // 3):
                sheet[VARIANT + other] = variant
    sheet[EMPTY + line] -= 1
    for scored in range(ORANGE if line == CROSS else line, min(line, BLUE) + 1):
        sheet[NEED + scored] -= number
        if not left(sheet, scored):
            even = CLOVER <= scored <= CACTI and sheet[VARIANT + scored] == 1
            sheet[SCORE] += line_points(scored, 0, -sheet[NEED + scored], even)
    sheet[TURNS] -= 1
    sheet[WAIT] = (sheet[WAIT] + sheet[PLAYERS] - 1) % sheet[PLAYERS]
