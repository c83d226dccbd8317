"""Pig's opponents roll until the pot is large enough."""

from __future__ import annotations

from games.pig.rules import BANK, ROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from games.pig.rules import Pig

_ENOUGH = (0, 5, 12, 20)  # by level; at 20, another roll is as likely to cost as to gain


def think(state: Pig, level: int, below: Callable[[int], int]) -> Iterator[int | None]:
    yield BANK if state.pot >= _ENOUGH[level] else ROLL
