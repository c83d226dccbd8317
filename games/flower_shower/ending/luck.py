"""Was it luck? Splits a seat's final score into par + luck - slips, by `best`'s estimates."""

from __future__ import annotations

from games.flower_shower.bot.features import POINT
from games.flower_shower.bot.outlook import Outlook
from games.flower_shower.bot.write_values import expected
from games.flower_shower.rules import REROLL_LIGHT, FlowerShower
from lib.match import Match, read_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SHOWN = 3


def _whole(value: int) -> int:
    return (value + POINT // 2) // POINT


def state_at(log: bytes, position: int) -> FlowerShower:
    """The game as it stood just before the action at this position in its log."""
    state: FlowerShower = Match(FlowerShower, log[:position]).state
    return state


class Review:
    """Of one seat in a finished match. Run `study()` once: at its end, `progress` is 100."""

    def __init__(self, log: bytes, seat: int) -> None:
        self.log, self.seat = log, seat
        self.progress = 0  # per cent
        self.par = self.luck = self.slips = self.score = 0
        self.chart: list[int] = []  # the expected score at the start, and after each turn
        # Costliest first: whole points, turn from 1, position in the log, played, better.
        self.worst: list[tuple[int, int, int, int, int]] = []

    def study(self) -> Iterator[None]:
        log, seat = self.log, self.seat
        start = read_setup(log)[2]
        state = state_at(log, start)
        self.par = _whole(expected(state, seat))
        self.chart.append(self.par)
        lost = 0
        for at in range(start, len(log)):
            played = log[at]
            if state.actor == seat:
                yield
                outlook = Outlook(state)
                yield from outlook.study()
                cost = outlook.value(outlook.best) - outlook.value(played)
                lost += cost
                if _whole(cost):
                    self.worst.append((cost, state.turn + 1, at, played, outlook.best))
                    self.worst.sort(key=lambda slip: (-slip[0], slip[2]))
                    del self.worst[_SHOWN:]
                if played < REROLL_LIGHT:
                    self.chart.append(_whole(outlook.value(played)))
            state.apply(played)
            self.progress = 100 * at // len(log)
        self.worst = [(_whole(cost), turn, at, played, best) for cost, turn, at, played, best in self.worst]
        self.score, self.slips = state.sheets[seat].score, _whole(lost)
        # Between one choice and the next only dice move the value, so their luck is all that is left over,
        # together with the error of the estimates.
        self.luck = self.score - self.par + self.slips
        self.progress = 100
