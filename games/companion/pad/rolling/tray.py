"""The dice in use, which of them are held, the latest rolls, and a tally of this game's sums."""

from __future__ import annotations

import struct

from games.companion.pad.rolling import handful
from games.companion.pad.rolling.handful import is_sound, range_of, sides_of, sum_of

ROLLS = 5  # that are listed
BARS = 20  # for the sums of one handful; where it has more, neighbours share a bar
_TALLIES = 4
_HEAD, _HEAD_BYTES = "<9s19s19sHB55s", 105
_TURN, _NO_TURN = "<12sHHBh", bytes(19)
_ROLL, _ROLL_BYTES = "<9sh", 11
_DICE_BYTES = handful.SIZE - 1  # a modifier only shifts the sums
_TALLY_BYTES = _DICE_BYTES + 2 * BARS


def sums_to_a_bar(dice: bytes) -> int:
    lowest, highest = range_of(dice)
    return (highest - lowest) // BARS + 1


class Tray:
    """`held` and `counted` have a bit for each die; the counted ones are in the turn's `pot` already."""

    held: int
    counted: int
    turn_rolls: int
    game_rolls: int
    pot: int

    def __init__(self, data: bytes = b"", at: int = 0) -> None:
        """Its `size` bytes start at `at`. Without any, it has two dice."""
        data = data or handful.handful(2, 6) + bytes(_HEAD_BYTES)
        if len(data) < at + _HEAD_BYTES:
            raise ValueError("damaged")
        dice, turn, last_turn, self.game_rolls, tallies, rolls = struct.unpack_from(_HEAD, data, at)
        self.size: int = _HEAD_BYTES + tallies * _TALLY_BYTES
        if not (is_sound(dice) and tallies <= _TALLIES and at + self.size <= len(data)):
            raise ValueError("damaged")
        self.dice: bytes = dice
        self._last_turn: bytes = last_turn  # for undoing its score
        self.sides, starts = sides_of(dice), range(at + _HEAD_BYTES, at + self.size, _TALLY_BYTES)
        self.tallies = [data[start : start + _TALLY_BYTES] for start in starts]  # the latest first
        listed = [struct.unpack_from(_ROLL, rolls, _ROLL_BYTES * place) for place in range(ROLLS)]
        self.rolls = [roll for roll in listed if roll[0] != handful.NO_DICE]  # handful and sum, likewise
        self._read_turn(last_turn)
        self._read_turn(turn)
        if not all(is_sound(dice) and -100 < total < 1300 for dice, total in self.rolls):
            raise ValueError("damaged")

    def _read_turn(self, turn: bytes) -> None:
        faces, self.held, self.counted, self.turn_rolls, self.pot = struct.unpack(_TURN, turn)
        self.faces: list[int] = list(faces[: len(self.sides)])
        is_rolled = self.is_rolled()
        if (self.held | self.counted) >> (len(self.faces) * is_rolled) or not all(
            is_rolled <= face <= sides * is_rolled for face, sides in zip(self.faces, self.sides)
        ):
            raise ValueError("damaged")

    def _turn(self) -> bytes:
        return struct.pack(_TURN, bytes(self.faces), self.held, self.counted, self.turn_rolls, self.pot)

    def pack(self) -> bytes:
        rolls = b"".join([struct.pack(_ROLL, *roll) for roll in self.rolls])
        head = struct.pack(
            _HEAD, self.dice, self._turn(), self._last_turn, self.game_rolls, len(self.tallies), rolls
        )
        return b"".join([head] + self.tallies)

    def end_turn(self) -> None:
        self._last_turn = self._turn()
        self._read_turn(_NO_TURN)

    def resume_turn(self) -> None:
        self._read_turn(self._last_turn)
        self._last_turn = _NO_TURN

    def take(self, dice: bytes) -> None:
        """These dice, not yet rolled."""
        self.dice, self.sides = dice, sides_of(dice)
        self._last_turn = _NO_TURN
        self._read_turn(_NO_TURN)

    def is_rolled(self) -> bool:
        return self.faces[0] > 0

    def total(self) -> int:
        return sum_of(self.dice, self.faces)

    def free(self) -> list[int]:
        """The dice that are not held."""
        return [die for die in range(len(self.faces)) if not self.held >> die & 1]

    def newly_held(self) -> list[int]:
        """The faces that are held from the latest roll."""
        return [face for die, face in enumerate(self.faces) if (self.held & ~self.counted) >> die & 1]

    def land(self, faces: list[int]) -> None:
        """Give the free dice these faces."""
        for die, face in zip(self.free(), faces):
            self.faces[die] = face
        self.turn_rolls, self.game_rolls = min(self.turn_rolls + 1, 255), self.game_rolls % 9999 + 1
        self.rolls = [(self.dice, self.total())] + self.rolls[: ROLLS - 1]
        if not self.held:  # or else the sum is partly a choice
            counts = self.tally()
            bar = (self.total() - range_of(self.dice)[0]) // sums_to_a_bar(self.dice)
            counts[bar] = min(counts[bar] + 1, 9999)
            latest = self.dice[:_DICE_BYTES] + struct.pack(f"<{BARS}H", *counts)
            self.tallies = [latest] + self._other_tallies()[: _TALLIES - 1]

    def _other_tallies(self) -> list[bytes]:
        return [tally for tally in self.tallies if not tally.startswith(self.dice[:_DICE_BYTES])]

    def tally(self) -> list[int]:
        """A count for each bar, for the dice in use."""
        own = [tally for tally in self.tallies if tally not in self._other_tallies()] + [bytes(_TALLY_BYTES)]
        return list(struct.unpack_from(f"<{BARS}H", own[0], _DICE_BYTES))

    def forget_sums(self) -> None:
        self.tallies, self.game_rolls = self._other_tallies(), 0
