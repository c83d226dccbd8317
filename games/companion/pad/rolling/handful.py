"""A handful is up to twelve mixed dice, as 9 bytes: a count for each kind, which are kept, and a modifier."""

from __future__ import annotations

KINDS = (4, 6, 8, 10, 12, 20, 100)
MOST_DICE, MOST_MODIFIER = 12, 99
KEEP_ALL, KEEP_HIGHEST, KEEP_LOWEST = range(3)
KEEP_AT, SIZE = len(KINDS), len(KINDS) + 2
NO_DICE = bytes(SIZE)


def handful(count: int, sides: int, modifier: int = 0, keep: int = KEEP_ALL) -> bytes:
    return bytes([count * (kind == sides) for kind in KINDS] + [keep, modifier & 255])


def modifier_of(dice: bytes) -> int:
    return dice[-1] - 256 * (dice[-1] > 127)


def sides_of(dice: bytes) -> list[int]:
    """Of each die, the smallest first."""
    return [sides for sides, count in zip(KINDS, dice) for _ in range(count)]


def sum_of(dice: bytes, faces: list[int]) -> int:
    """Of the faces that are kept, and the modifier."""
    return (sum(faces), max(faces), min(faces))[dice[KEEP_AT]] + modifier_of(dice)


def range_of(dice: bytes) -> tuple[int, int]:
    """The lowest sum and the highest."""
    sides = sides_of(dice)
    return sum_of(dice, [1] * len(sides)), sum_of(dice, sides)


def is_sound(dice: bytes) -> bool:
    return (
        len(dice) == SIZE and 1 <= sum(dice[:KEEP_AT]) <= MOST_DICE
        and dice[KEEP_AT] <= KEEP_LOWEST and abs(modifier_of(dice)) <= MOST_MODIFIER
    )  # fmt: skip
