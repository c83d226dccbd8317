"""What the rivals say. reactions.txt has a line for each, with a bar between its sayings."""

from __future__ import annotations

from lib.people.faces import RIVALS
from lib.play.tips import line_of

LUCK, MISHAP, WON, LOST = 0, 2, 4, 5  # the first two have two sayings each


def reaction(kind: int, moment: int, variety: int = 0) -> str:
    """With the rival's name. `kind` is the seat's, as in a match."""
    sayings = line_of("/lib/people/reactions.txt", kind - 1).split("|")
    return RIVALS[kind - 1] + ": " + sayings[moment + variety % 2]


def last_word(kinds: bytes, winners: list[int]) -> str:
    """From a rival who has won, or else from the strongest at the table, if there is one."""
    winner = max([kinds[seat] for seat in winners])
    return reaction(winner or max(kinds), WON if winner else LOST) if max(kinds) else ""
