"""What a game asks of the pad: how it starts, how it ends and who wins, and the dice of a turn."""

from __future__ import annotations

import struct

from games.companion.pad.rolling.handful import NO_DICE, is_sound
from lib.saves.store import plain_text

HIGHEST, LOWEST, DOWN_TO_ZERO = range(3)  # who wins; in the last, scores are taken off, and below 0 is a bust
ANY_ROLLS, MOST_ROLLS, PUSH_YOUR_LUCK = 0, 5, 6  # in a turn
MOST_TARGET, MOST_ROUNDS = 99_999, 99
_FORMAT, SIZE = "<12sii4B8s", 32


class Rules:
    """A `target` or `rounds` of 0 ends nothing. A game without `dice` opens on its scores."""

    def __init__(
        self, name: str = "", start: int = 0, target: int = 0, rounds: int = 0,
        goal: int = HIGHEST, deals: int = False, rolls: int = ANY_ROLLS, dice: bytes = NO_DICE,
    ) -> None:  # fmt: skip
        self.name, self.start, self.target, self.rounds = name, start, target, rounds
        self.goal, self.deals, self.rolls, self.dice = goal, deals, rolls, dice

    def pack(self) -> bytes:
        return struct.pack(
            _FORMAT, ("%-12s" % self.name).encode(), self.start, self.target, self.rounds,
            self.goal, int(self.deals), self.rolls, self.dice,
        )  # fmt: skip


def unpack_rules(data: bytes) -> Rules:
    if len(data) != SIZE:
        raise ValueError("damaged")
    name, start, target, rounds, goal, deals, rolls, dice = struct.unpack(_FORMAT, data)
    if not (
        max(abs(start), abs(target)) <= MOST_TARGET and rounds <= MOST_ROUNDS and goal <= DOWN_TO_ZERO
        and deals <= 1 and rolls <= PUSH_YOUR_LUCK and (dice == NO_DICE or is_sound(dice))
    ):  # fmt: skip
        raise ValueError("damaged")
    return Rules(plain_text(name).strip(), start, target, rounds, goal, deals, rolls, dice)
