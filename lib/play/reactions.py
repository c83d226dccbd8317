"""What the rivals say. reactions.txt has a line for each, its name and its sayings with bars between them."""

from __future__ import annotations

from lib.play.tips import line_of

LUCK, MISHAP, WON, LOST = 0, 2, 4, 5  # the first two have two sayings each


def reaction(kind: int, moment: int, variety: int = 0) -> str:
    """With the rival's name. `kind` is the seat's, as in a match."""
    words = line_of("/lib/play/reactions.txt", kind - 1).split("|")
    return words[0] + ": " + words[1 + moment + variety % 2]
