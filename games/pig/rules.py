"""The rules of Pig. The options of a match are one byte: the score that wins."""

from __future__ import annotations

from lib.game import CHANCE, FIRST_OUTCOME, NOBODY, State

ROLL, BANK = 0, 1
FACE = FIRST_OUTCOME  # chance plays FACE + 1 to FACE + 6


class Pig(State):
    def __init__(self, players: int, options: bytes) -> None:
        if not (2 <= players <= 4 and len(options) == 1 and options[0]):
            raise ValueError("Pig takes 2 to 4 players, and a target")
        self.players, self.target = players, options[0]
        self.banked = [0] * players
        self.actor = self.seat = 0
        self.pot = self.face = 0

    def copy(self) -> Pig:
        twin = Pig(self.players, bytes((self.target,)))
        twin.banked = list(self.banked)
        twin.actor, twin.seat, twin.pot, twin.face = self.actor, self.seat, self.pot, self.face
        return twin

    def scores(self) -> list[int]:
        return list(self.banked)

    def actions(self) -> list[int]:
        if self.actor < 0:
            return list(range(FACE + 1, FACE + 7)) if self.actor == CHANCE else []
        return [ROLL, BANK] if self.pot else [ROLL]

    def apply(self, action: int) -> None:
        if action not in self.actions():
            raise ValueError("not allowed now")
        if action == ROLL:
            self.actor = CHANCE
        elif action == BANK:
            self._end_turn(self.pot)
        else:
            self.face = action - FACE
            self.actor, self.pot = self.seat, self.pot + self.face
            if self.face == 1:
                self._end_turn(0)
            elif self.banked[self.seat] + self.pot >= self.target:
                self._end_turn(self.pot)

    def _end_turn(self, points: int) -> None:
        self.banked[self.seat] += points
        self.pot = 0
        if self.banked[self.seat] >= self.target:
            self.actor = NOBODY
        else:
            self.actor = self.seat = (self.seat + 1) % self.players
