"""The end of a game: the scoring table's categories and the solo rating."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CACTI, CLOVER, ORANGE

CATEGORIES = ("Flowers", "Clover", "Cacti", "Stalks")

# The five titles are the game's own names for its ratings.
_RATINGS = (
    (75, "You're raking it in!"),
    (60, "You see the wood for the trees."),
    (45, "You're stopping to smell the roses."),
    (30, "You're a late bloomer."),
)


def by_category(points: list[int]) -> list[int]:
    """A sheet's points, summed in the order of CATEGORIES."""
    return [sum(points[:CLOVER]), points[CLOVER], points[CACTI], points[ORANGE] + points[BLUE]]


def rating(score: int) -> tuple[int, str]:
    """A solo score's rank, from 1 to 5, and its title."""
    for place, (least, title) in enumerate(_RATINGS):
        if score >= least:
            return 5 - place, title
    return 1, "You reap what you sow ..."
