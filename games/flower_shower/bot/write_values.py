"""Asks the network about a seat's sheet: as it stands, and after each number in each line."""

from __future__ import annotations

from games.flower_shower.bot.features import (
    IN_HAND,
    NOTHING,
    NUMBERS,
    POINT,
    TURNS_LEFT,
    UNITS,
    describe,
    reachable,
    seating,
)
from games.flower_shower.bot.network import Network
from games.flower_shower.garden import BLUE, CLOVER, CROSS, LINES, MAX_DROPLETS, ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.sheet import Sheet

SOLO = 3  # the items that can be spent are the three bonuses, and one of solo's rerolls


def _variants(sheet: Sheet) -> bytearray:
    """By line, as `describe` takes them."""
    variants = bytearray([1 - sheet.filled[CROSS]] * LINES)
    for section, bonus in enumerate(sheet.garden.bonuses):
        rows = range(section * 3, section * 3 + 3)
        alive = all(reachable(sheet.left(row), sheet.garden.water[row] - sheet.totals[row]) for row in rows)
        for row in rows:
            variants[row] = 1 + bonus if alive and not sheet.won >> bonus & 1 else 0
    for line in range(CLOVER, ORANGE):
        variants[line] = int(sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS]))
    return variants


def _describe(sheet: Sheet, line: int, variant: int) -> tuple[int, int]:
    return describe(line, sheet.left(line), sheet.garden.water[line] - sheet.totals[line], variant)


def _gather(
    network: Network, state: FlowerShower, seat: int, turn: int, variants: bytearray
) -> tuple[list[int], int]:
    """The sums and the settled points of a seat's sheet, if it stood like this before that turn."""
    sheet, players = state.sheets[seat], state.players
    sums = network.add([0] * (UNITS + 1), TURNS_LEFT + state.garden.turns - turn)
    sums = network.add(sums, seating(players, (seat - turn) % players if players > 1 else state.rerolls))
    for bonus in range(3):
        if sheet.in_hand >> bonus & 1:
            sums = network.add(sums, IN_HAND + bonus)
    settled = 0
    for line in state.garden.lines:
        if line != CROSS:
            entry, points = _describe(sheet, line, variants[line])
            sums = network.add(sums, entry)
            settled += points
    return sums, settled


def expected(state: FlowerShower, seat: int) -> int:
    """A seat's expected final score, before this turn's roll."""
    with Network(state.garden.turns - state.turn) as network:
        sums, settled = _gather(network, state, seat, state.turn, _variants(state.sheets[seat]))
        return network.value(sums, network.read(NOTHING)) + settled * POINT


class Writes:
    """Expected final scores for the seat that writes next, if it spends nothing. All are by number."""

    def __init__(self, state: FlowerShower) -> None:
        self.values: dict[int, list[int]] = {}  # for each open line
        self.best = [-1 << 29] * NUMBERS
        self.costs = [[0] * NUMBERS] * (SOLO + 1)  # for each item: what the best write loses without it
        self._state, self._sheet = state, state.sheets[state.seat]
        self._variants = _variants(self._sheet)
        self._network = Network(state.garden.turns - state.turn - 1)
        self._behind: dict[int, tuple[list[int], int, int]] = {}  # the best write's sums, entry and output

    def study(self, numbers: range, items: list[int]) -> Iterator[None]:
        state = self._state
        with self._network as network:
            sums, settled = _gather(network, state, state.seat, state.turn + 1, self._variants)
            for line in state.garden.lines:
                if self._sheet.is_open(line):
                    yield
                    self._weigh(line, numbers, sums, settled)
            changes = []
            for item in items:
                held = seating(1, state.rerolls) if item == SOLO else IN_HAND + item
                change = network.add([0] * (UNITS + 1), held, -1)
                changes.append((item, network.add(change, held - 1) if item == SOLO else change))
                self.costs[item] = [0] * NUMBERS
            for number in numbers if items else ():
                if number % 5 == 1:
                    yield
                sums, entry, output = self._behind[number]
                sums = network.add(sums, entry)
                for item, change in changes:
                    self.costs[item][number] = max(0, output - network.value(sums, change))
        self._behind = {}

    def _without_bonus(self, line: int, sums: list[int]) -> list[int]:
        """The sums once the other two rows of this line's section have no bonus left to win."""
        for row in range(line - line % 3, line - line % 3 + 3):
            if row != line:
                sums = self._network.add(sums, _describe(self._sheet, row, self._variants[row])[0], -1)
                sums = self._network.add(sums, _describe(self._sheet, row, 0)[0])
        return sums

    def _weigh(self, line: int, numbers: range, sums: list[int], settled: int) -> None:
        sheet, network, best = self._sheet, self._network, self.best
        water, own, variant = sheet.garden.water, min(line, BLUE), self._variants[line]
        for changed in (ORANGE, BLUE) if line == CROSS else (line,):
            entry, points = _describe(sheet, changed, variant)
            sums = network.add(sums, entry, -1)
            settled -= points
        left, need = sheet.left(own) - 1, water[own] - sheet.totals[own]
        alive, first = line < CLOVER and variant, line - line % 3
        section_left = alive and sheet.left(first) + sheet.left(first + 1) + sheet.left(first + 2) - 1
        broken = None
        self.values[line] = values = [0] * NUMBERS
        last_entry, last_base, output = -1, sums, 0
        for number in reversed(numbers):  # so that the entries come in the order of the file
            base, after, points = sums, variant, settled
            if alive:
                if not (section_left and reachable(left, need - number)):
                    base = broken = broken or self._without_bonus(line, sums)
                    after = 0
            elif line == CROSS:
                rest = water[ORANGE] - sheet.totals[ORANGE] - number
                entry, more = describe(ORANGE, sheet.left(ORANGE) - 1, rest, 0)
                base, after, points = network.add(sums, entry), 0, settled + more
            elif CLOVER <= line < ORANGE:
                after = sheet.is_even(line, number)
            entry, more = describe(own, left, need - number, after)
            if alive and not section_left and need == number:
                entry = IN_HAND + variant - 1
            if entry != last_entry or base is not last_base:  # most numbers close a line in the same way
                last_entry, last_base, output = entry, base, network.value(base, network.read(entry))
            values[number] = value = output + (points + more) * POINT
            if value > best[number]:
                best[number], self._behind[number] = value, (base, entry, output)
