"""What each action open to a seat is worth: its expected final score, in 256ths of a point."""

from __future__ import annotations

from games.flower_shower.features import (
    IN_HAND,
    NOTHING,
    POINT,
    TURNS_LEFT,
    UNITS,
    describe,
    reachable,
    seating,
)
from games.flower_shower.garden import BLUE, CLOVER, CROSS, IGNORE, MAX_DROPLETS, NUDGE, ORANGE, REROLL
from games.flower_shower.network import Network
from games.flower_shower.rules import BONUS_REROLL, DARK, LINE_MASK, REROLL_DARK, REROLL_LIGHT, split_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.sheet import Sheet

_SOLO = 3  # with the three bonuses, the items that can be spent: one of solo's rerolls
_FACES = (1, 2, 3, 4, 5, 6)


def _variant(sheet: Sheet, line: int) -> int:
    if line >= ORANGE:
        return 1 - sheet.filled[CROSS]
    if line >= CLOVER:
        return int(sheet.is_even(line, sheet.numbers[line * MAX_DROPLETS]))
    for row in range(line - line % 3, line - line % 3 + 3):
        if not reachable(sheet.left(row), sheet.garden.water[row] - sheet.totals[row]):
            return 0
    bonus = sheet.garden.bonuses[line // 3]
    return 0 if sheet.won >> bonus & 1 else 1 + bonus


def _describe(sheet: Sheet, line: int, variant: int) -> tuple[int, int]:
    return describe(line, sheet.left(line), sheet.garden.water[line] - sheet.totals[line], variant)


def _gather(network: Network, state: FlowerShower, seat: int, turn: int) -> tuple[list[int], int]:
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
            entry, points = _describe(sheet, line, _variant(sheet, line))
            sums = network.add(sums, entry)
            settled += points
    return sums, settled


def expected(state: FlowerShower, seat: int) -> int:
    """A seat's expected final score, before this turn's roll."""
    with Network(state.garden.turns - state.turn) as network:
        sums, settled = _gather(network, state, seat, state.turn)
        return network.value(sums, NOTHING) + settled * POINT


class Outlook:
    """Run `study()` to its end, and then `values` maps every legal action to its worth."""

    def __init__(self, state: FlowerShower) -> None:
        self.values: dict[int, int] = {}
        self._state, self._sheet = state, state.sheets[state.seat]
        self._network = Network(state.garden.turns - state.turn - 1)
        self._items = [bonus for bonus in range(3) if state.may_spend(bonus)]
        if state.may_reroll and state.players == 1:
            self._items.append(_SOLO)
        self._writes: dict[int, list[int]] = {}  # by line, then by number
        # By number: the best write's value, its sums and entry, and then what each spent item costs.
        self._best: dict[int, tuple[int, list[int], int]] = {}
        self._costs = [[0] * 14 for _ in range(4)]

    def choice(self) -> int:
        """The best action. Among equals, the lowest spends the least."""
        top = max(self.values.values())
        return min(action for action, value in self.values.items() if value == top)

    def study(self) -> Iterator[None]:
        state, sheet = self._state, self._sheet
        numbers = self._numbers()
        with self._network as network:
            sums, settled = _gather(network, state, state.seat, state.turn + 1)
            for line in state.garden.lines:
                if sheet.is_open(line):
                    yield
                    self._weigh_line(line, numbers, sums, settled)
            for number in numbers if self._items else ():
                yield
                self._weigh_items(number)
        dark, light = state.dice[DARK], state.dice[1 + state.seat]
        for action in state.actions():
            if action == BONUS_REROLL:
                value = sum(self._write_value(dark, face, 1 << REROLL) for face in _FACES) // 6
            elif action >= REROLL_LIGHT:
                yield
                value = 0
                for face in _FACES:
                    value += (
                        self._rerolled(face, light) if action == REROLL_DARK else self._rerolled(dark, face)
                    )
                value //= 6
            else:
                _, ignore, nudge = split_write(action)
                number = state.number(action)
                spent = (1 << IGNORE if ignore else 0) | (1 << NUDGE if nudge else 0)
                value = self._writes[action & LINE_MASK][number] - self._cost(number, spent)
                if action & LINE_MASK == state.garden.lines[-1]:
                    yield
            self.values[action] = value

    def _numbers(self) -> range:
        """A range that holds every number that this turn could still bring."""
        state, items = self._state, self._items
        dark, light = state.dice[DARK], state.dice[1 + state.seat]
        low = high = dark + light
        if state.may_reroll and REROLL in items:
            low, high = 2, 12
        elif state.may_reroll:
            low, high = min(dark, light) + 1, max(dark, light) + 6
        elif REROLL in items:
            low, high = dark + 1, dark + 6
        nudge = NUDGE in items
        return range((1 if IGNORE in items else low) - nudge, high + nudge + 1)

    def _weigh_line(self, line: int, numbers: range, sums: list[int], settled: int) -> None:
        sheet, network = self._sheet, self._network
        water, own = sheet.garden.water, min(line, BLUE)
        variant = _variant(sheet, line)
        for changed in (ORANGE, BLUE) if line == CROSS else (line,):
            entry, points = _describe(sheet, changed, variant)
            sums = network.add(sums, entry, -1)
            settled -= points
        broken, others_left = sums, 0  # the sums once the section can no longer win its bonus
        for row in range(line - line % 3, line - line % 3 + 3) if line < CLOVER and variant else ():
            if row != line:
                others_left += sheet.left(row)
                broken = network.add(broken, _describe(sheet, row, variant)[0], -1)
                broken = network.add(broken, _describe(sheet, row, 0)[0])
        left, need = sheet.left(own) - 1, water[own] - sheet.totals[own]
        self._writes[line] = values = [0] * 14
        for number in numbers:
            base, after, points = sums, variant, settled
            if line == CROSS:
                rest = water[ORANGE] - sheet.totals[ORANGE] - number
                entry, more = describe(ORANGE, sheet.left(ORANGE) - 1, rest, 0)
                base, after, points = network.add(sums, entry), 0, settled + more
            elif CLOVER <= line < ORANGE:
                after = sheet.is_even(line, number)
            elif line < CLOVER and not (left + others_left and reachable(left, need - number)):
                base, after = broken, 0
            entry, more = describe(own, left, need - number, after)
            if line < CLOVER and variant and not left + others_left and need == number:
                entry = IN_HAND + variant - 1
            values[number] = value = network.value(base, entry) + (points + more) * POINT
            if number not in self._best or value > self._best[number][0]:
                self._best[number] = value, base, entry

    def _weigh_items(self, number: int) -> None:
        """An item costs what the sheet would lose by it, after the best write of this number."""
        network = self._network
        _, sums, entry = self._best[number]
        sums = network.add(sums, entry)
        kept = network.value(sums, NOTHING)
        for item in self._items:
            held = seating(1, self._state.rerolls) if item == _SOLO else IN_HAND + item
            without = network.value(network.add(sums, held, -1), held - 1 if item == _SOLO else NOTHING)
            self._costs[item][number] = max(0, kept - without)

    def _cost(self, number: int, spent: int) -> int:
        cost = 0
        for item in self._items:
            if spent >> item & 1:
                cost += self._costs[item][number]
        return cost

    def _write_value(self, dark: int, light: int, spent: int) -> int:
        """The best write with these dice, when the items with a bit in `spent` are gone already."""
        best, costs, top = self._best, self._costs, -1 << 29
        for plain in (dark + light, dark, light) if IGNORE in self._items else (dark + light,):
            for number in (plain, plain + 1, plain - 1) if NUDGE in self._items else (plain,):
                value = best[number][0]
                if number != plain:
                    value -= costs[NUDGE][number]
                if plain != dark + light:
                    value -= costs[IGNORE][number]
                if spent >> REROLL & 1:
                    value -= costs[REROLL][number]
                if spent >> _SOLO:
                    value -= costs[_SOLO][number]
                if value > top:
                    top = value
        return top

    def _rerolled(self, dark: int, light: int) -> int:
        """The worth of these dice after the active reroll, which the bonus reroll may still follow."""
        value = self._write_value(dark, light, 1 << _SOLO)
        if REROLL in self._items:
            spent = 1 << _SOLO | 1 << REROLL
            return max(value, sum(self._write_value(dark, face, spent) for face in _FACES) // 6)
        return value
