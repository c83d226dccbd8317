"""What the rules of every game have in common: chance is a player, and an action is one byte."""

from __future__ import annotations

CHANCE = -1  # State.actor while a die or a card is due
NOBODY = -2  # State.actor once the game is over
FIRST_OUTCOME = 192  # chance's actions start here, so that a log can be read without the rules


class State:
    """A position. Subclasses are made as `State(players, options)`, and raise ValueError on bad ones."""

    players: int
    actor: int  # a seat from 0, CHANCE or NOBODY

    def actions(self) -> list[int]:
        """Every action that the actor may take, in rising order."""
        raise NotImplementedError

    def weight(self, outcome: int) -> int:
        """How likely one of chance's actions is, relative to the others."""
        return 1

    def apply(self, action: int) -> None:
        """Take an action. An illegal one raises ValueError and changes nothing."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        raise NotImplementedError

    def copy(self) -> State:
        raise NotImplementedError

    def winners(self) -> list[int]:
        return leaders(self.scores()) if self.actor == NOBODY else []


def leaders(scores: list[int]) -> list[int]:
    """The seats that share the highest score."""
    best = max(scores)
    return [seat for seat, score in enumerate(scores) if score == best]
