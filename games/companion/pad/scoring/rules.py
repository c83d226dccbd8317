"""What a game asks of the pad: how it starts, how it ends and who wins, and the dice of a turn."""

from __future__ import annotations

import struct

from games.companion.pad.rolling.handful import NO_DICE, handful, is_sound

PLAIN, HEARTS, DARTS, FIVE_DICE, FARKLE = range(5)  # kinds
HIGHEST, LOWEST, DOWN_TO_ZERO = range(3)  # who wins; in the last, scores are taken off, and below 0 is a bust
ANY_ROLLS, MOST_ROLLS, PUSH_YOUR_LUCK = 0, 5, 6  # in a turn
STRAIGHT_OUT, OPENING_500, REAL_DICE = 1, 2, 4  # options
MOST_TARGET, MOST_ROUNDS, NAME_LETTERS = 99_999, 99, 12
_FORMAT, SIZE = "<12sii6B9s", 35
_DICE_OF_KIND = {FIVE_DICE: handful(5, 6), FARKLE: handful(6, 6)}


class Rules:
    """A `target` or `rounds` of 0 ends nothing. A game without `dice` opens on its scores."""

    def __init__(
        self, name: str = "", start: int = 0, target: int = 0, rounds: int = 0, goal: int = HIGHEST,
        deals: int = False, rolls: int = ANY_ROLLS, kind: int = PLAIN, options: int = 0,
        dice: bytes = NO_DICE,
    ) -> None:  # fmt: skip
        self.name, self.start, self.target, self.rounds = name, start, target, rounds
        self.goal, self.deals, self.rolls, self.kind, self.options = goal, deals, rolls, kind, options
        self.dice = _DICE_OF_KIND.get(kind, dice)

    def has_end(self) -> bool:
        return bool(self.target or self.rounds or self.goal == DOWN_TO_ZERO)

    def is_double_out(self) -> bool:
        return self.kind == DARTS and not self.options & STRAIGHT_OUT

    def reaches_target(self, total: int) -> bool:
        """A target below the start is reached from above."""
        if not self.target or self.goal == DOWN_TO_ZERO:
            return False
        return total >= self.target if self.target > self.start else total <= self.target

    def pack(self) -> bytes:
        return struct.pack(
            _FORMAT, (self.name + " " * NAME_LETTERS).encode(), self.start, self.target, self.rounds,
            self.goal, int(self.deals), self.rolls, self.kind, self.options, self.dice,
        )  # fmt: skip


def unpack_rules(data: bytes) -> Rules:
    if len(data) != SIZE:
        raise ValueError("damaged")
    name, start, target, rounds, goal, deals, rolls, kind, options, dice = struct.unpack(_FORMAT, data)
    if not (
        32 <= min(name) <= max(name) < 127 and max(abs(start), abs(target)) <= MOST_TARGET
        and rounds <= MOST_ROUNDS and goal <= DOWN_TO_ZERO and deals <= 1 and rolls <= PUSH_YOUR_LUCK
        and kind <= FARKLE and options < 2 * REAL_DICE and (dice == NO_DICE or is_sound(dice))
    ):  # fmt: skip
        raise ValueError("damaged")
    return Rules(name.decode().strip(), start, target, rounds, goal, deals, rolls, kind, options, dice)
