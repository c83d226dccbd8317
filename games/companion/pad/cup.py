"""The dice of format 1: one to six of one kind, which of them are held, and the last few rolls.

Saved as 29 bytes: the number of dice; their kind, as a place in KINDS; one bit for each held die; six faces
(0 before a roll); and five rolls, the latest first, each as number, sides and sum (2 bytes, little-endian).
"""

from __future__ import annotations

import struct

KINDS = (4, 6, 8, 10, 12, 20, 100)
MAX_DICE, ROLLS = 6, 5
_ROLL = "<BBH"
SIZE = 3 + MAX_DICE + 4 * ROLLS
FRESH = bytes((2, KINDS.index(6))) + bytes(SIZE - 2)


class Cup:
    def __init__(self, data: bytes) -> None:
        if not (len(data) == SIZE and 1 <= data[0] <= MAX_DICE and data[1] < len(KINDS)):
            raise ValueError("damaged")
        self.sides, self.held = KINDS[data[1]], data[2]
        self.faces = list(data[3 : 3 + data[0]])
        self._rolls = data[3 + MAX_DICE :]
        if (
            max(self.faces) > (self.sides if min(self.faces) else 0)
            or self.held >> (data[0] if self.faces[0] else 0)
            or any(n > MAX_DICE or sides > KINDS[-1] or total > n * sides for n, sides, total in self.rolls())
        ):
            raise ValueError("damaged")

    def pack(self) -> bytes:
        head = bytes([len(self.faces), KINDS.index(self.sides), self.held] + self.faces)
        return head + bytes(MAX_DICE - len(self.faces)) + self._rolls

    def change(self, more_dice: int, next_kind: int) -> None:
        """Take other dice, which have not been rolled yet."""
        self.faces = [0] * ((len(self.faces) - 1 + more_dice) % MAX_DICE + 1)
        self.sides = KINDS[(KINDS.index(self.sides) + next_kind) % len(KINDS)]
        self.held = 0

    def free(self) -> list[int]:
        """The dice that are not held."""
        return [die for die in range(len(self.faces)) if not self.held >> die & 1]

    def land(self, faces: list[int]) -> None:
        """Give the free dice these faces."""
        for die, face in zip(self.free(), faces):
            self.faces[die] = face
        self._rolls = struct.pack(_ROLL, len(self.faces), self.sides, sum(self.faces)) + self._rolls[:-4]

    def rolls(self) -> list[tuple[int, ...]]:
        """The number of dice, their sides and their sum, the latest roll first."""
        return [
            struct.unpack_from(_ROLL, self._rolls, at) for at in range(0, 4 * ROLLS, 4) if self._rolls[at]
        ]
