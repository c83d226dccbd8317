"""What each action open to a seat is worth: its expected final score, in 256ths of a point."""

from __future__ import annotations

from games.flower_shower.bot.features import NUMBERS
from games.flower_shower.bot.write_values import SOLO, Writes
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from games.flower_shower.rules import BONUS_REROLL, DARK, REROLL_DARK, REROLL_LIGHT, split_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.flower_shower.rules import FlowerShower

_FACES = (1, 2, 3, 4, 5, 6)
_LOWEST = -1 << 29


class Outlook:
    """Once `study()` has run to its end, `best` is the action to take and `value` rates any legal one."""

    def __init__(self, state: FlowerShower) -> None:
        self.best = 0
        self._state = state
        self._items = items = [bonus for bonus in range(3) if state.may_spend(bonus)]
        if state.may_reroll and state.players == 1:
            items.append(SOLO)
        self._writes = Writes(state)
        self._rerolls: dict[int, int] = {}

    def study(self) -> Iterator[None]:
        state, items = self._state, self._items
        dark, light = state.dice[DARK], state.dice[1 + state.seat]
        low = high = dark + light  # of the numbers that this turn could still bring
        if state.may_reroll:
            low, high = (2, 12) if REROLL in items else (min(dark, light) + 1, max(dark, light) + 6)
        elif REROLL in items:
            low, high = dark + 1, dark + 6
        nudge = NUDGE in items
        numbers = range((1 if IGNORE in items else low) - nudge, high + nudge + 1)
        yield from self._writes.study(numbers, items)
        if REROLL in items:
            self._rerolls[BONUS_REROLL] = _mean(self._table(numbers, (REROLL,)), dark)
        if state.may_reroll:
            yield
            now = self._table(numbers, (SOLO,))
            later = self._table(numbers, (SOLO, REROLL)) if REROLL in items else None
            floor = _mean(later, dark) if later else _LOWEST  # the bonus reroll may still follow
            self._rerolls[REROLL_LIGHT] = sum(max(floor, _roll(now, dark, face)) for face in _FACES) // 6
            self._rerolls[REROLL_DARK] = (
                sum(max(_mean(later, face) if later else _LOWEST, _roll(now, face, light)) for face in _FACES)
                // 6
            )
        top = _LOWEST
        for count, action in enumerate(state.actions()):  # in rising order, so a tie spends the least
            if count % 32 == 31:
                yield
            value = self.value(action)
            if value > top:
                top, self.best = value, action

    def value(self, action: int) -> int:
        if action >= REROLL_LIGHT:
            return self._rerolls[action]
        line, ignore, nudge = split_write(action)
        number, costs = self._state.number(action), self._writes.costs
        spent = (costs[IGNORE][number] if ignore else 0) + (costs[NUDGE][number] if nudge else 0)
        return self._writes.values[line][number] - spent

    def _table(self, numbers: range, spent: tuple[int, ...]) -> tuple[list[int], list[int]]:
        """With these items gone: the best write's value by the sum of both dice, and by one die alone."""
        writes, both, alone = self._writes, [_LOWEST] * (NUMBERS + 1), [_LOWEST] * (NUMBERS + 1)
        for number in numbers:
            value = writes.best[number]
            for item in spent:
                value -= writes.costs[item][number]
            for shown in (number, number - 1, number + 1) if NUDGE in self._items else (number,):
                nudged = value - (shown != number) * writes.costs[NUDGE][number]
                both[shown] = max(both[shown], nudged)
                if IGNORE in self._items:
                    alone[shown] = max(alone[shown], nudged - writes.costs[IGNORE][number])
        return both, alone


def _roll(table: tuple[list[int], list[int]], dark: int, light: int) -> int:
    return max(table[0][dark + light], table[1][dark], table[1][light])


def _mean(table: tuple[list[int], list[int]], dark: int) -> int:
    return sum(_roll(table, dark, face) for face in _FACES) // 6
