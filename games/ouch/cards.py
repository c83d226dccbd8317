"""The cards of Ouch!, the house deck, and what a collection scores.

A face is what lies on the table: `colour * 3 + flowers - 1`. A card is known only once it is flipped:
`colour * KINDS + kind`, where kinds 0 to 2 are plain cards of 1 to 3 flowers.
"""

from __future__ import annotations

RED, BLUE, PURPLE, WHITE = 0, 1, 2, 3
COLOURS = 4
SNAKE, FENNEC = 3, 4
KINDS = 5
TOP, RIGHT, BOTTOM, LEFT = 0, 1, 2, 3  # a set of thorny edges has one bit for each

HOUSE_DECK = bytes((3, 3, 3, 1, 1)) * COLOURS  # how many of each card

BOUQUET = 4
RED_MAJORITY = 5


def face_of(card: int) -> int:
    """An animal hides behind three flowers."""
    return card // KINDS * 3 + min(card % KINDS, 2)


def worth(card: int) -> int:
    """The flowers that a collected card counts for."""
    kind = card % KINDS
    return kind + 1 if kind < SNAKE else 1


def count_flowers(cards: list[int]) -> list[int]:
    """A collection's flowers, by colour."""
    flowers = [0] * COLOURS
    for card in cards:
        flowers[card // KINDS] += worth(card)
    return flowers


def score_table(tallies: list[list[int]]) -> list[tuple[int, int, int]]:
    """From each seat's flowers by colour: its points for flowers, for bouquets and for the most red."""
    most_red = max(1, max(tally[RED] for tally in tallies))
    return [
        (sum(tally), BOUQUET * min(tally), RED_MAJORITY if tally[RED] == most_red else 0) for tally in tallies
    ]
