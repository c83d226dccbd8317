"""A garden: the printed side of a sheet, as data.

Its bytes are seven for each section (the bonus, then droplets and water for three rows), followed by
the orange and the blue stalk's limits, both 0 in a garden without stalks.
"""

from __future__ import annotations

from games.flower_shower.houses import REROLL

# A line is anywhere that a number can go. Rows are lines 0 to 8, three to a section.
CLOVER, CACTI, ORANGE, BLUE, CROSS = 9, 10, 11, 12, 13
LINES = 14

SECTION_BYTES = 7
MAX_SECTIONS = 3
MAX_DROPLETS = 4
MAX_WATER = 52


class Garden:
    """`droplets` and `water` are indexed by line; a line that this garden lacks has no droplets."""

    def __init__(self, data: bytes) -> None:
        sections, rest = divmod(len(data), SECTION_BYTES)
        if rest != 2 or not 1 <= sections <= MAX_SECTIONS:
            raise ValueError("a garden has 1 to 3 sections")
        self.data = data
        self.bonuses = [data[section * SECTION_BYTES] for section in range(sections)]
        if max(self.bonuses) > REROLL or len(set(self.bonuses)) < sections:
            raise ValueError("each section needs a bonus of its own")
        self.droplets = droplets = bytearray(LINES)
        self.water = water = bytearray(LINES)
        for row in range(sections * 3):
            at = 1 + row * 2 + row // 3
            droplets[row], water[row] = data[at], data[at + 1]
            if not (1 <= droplets[row] <= MAX_DROPLETS and 1 <= water[row] <= MAX_WATER):
                raise ValueError("a row has 1 to 4 droplets and needs 1 to 52 water")
        droplets[CLOVER] = droplets[CACTI] = 3
        if data[-2] or data[-1]:
            if not (1 <= data[-2] <= MAX_WATER and 1 <= data[-1] <= MAX_WATER):
                raise ValueError("a stalk's limit is 1 to 52")
            water[ORANGE], water[BLUE] = data[-2], data[-1]
            droplets[ORANGE] = droplets[BLUE] = 3
            droplets[CROSS] = 1
        self.lines = bytes(line for line in range(LINES) if droplets[line])
        self.turns = sum(droplets)
