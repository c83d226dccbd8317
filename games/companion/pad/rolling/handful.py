"""A handful is up to twelve mixed dice, as 8 bytes: a count for each kind, and then a modifier."""

from __future__ import annotations

KINDS = (4, 6, 8, 10, 12, 20, 100)
MOST_DICE, MOST_MODIFIER = 12, 99
SIZE = len(KINDS) + 1
NO_DICE = bytes(SIZE)


def handful(count: int, sides: int, modifier: int = 0) -> bytes:
    return bytes([count * (kind == sides) for kind in KINDS] + [modifier & 255])


def modifier_of(dice: bytes) -> int:
    return dice[-1] - 256 * (dice[-1] > 127)


def sides_of(dice: bytes) -> list[int]:
    """Of each die, the smallest first."""
    return [sides for sides, count in zip(KINDS, dice) for _ in range(count)]


def is_sound(dice: bytes) -> bool:
    return len(dice) == SIZE and 1 <= sum(dice[:-1]) <= MOST_DICE and abs(modifier_of(dice)) <= MOST_MODIFIER


def name_of(dice: bytes, room: int) -> str:
    """Such as "2d6+d8-1", or as much of "3 dice-1" as `room` letters hold."""
    modifier, many = modifier_of(dice), sum(dice[:-1])
    tail = "+" * (modifier > 0) + str(modifier or "")
    kinds = "+".join([f"{count}d{sides}"[count == 1 :] for sides, count in zip(KINDS, dice) if count])
    plain = f"{many} dice" if many > 1 else kinds
    for name in (kinds + tail, plain + tail, plain):
        if len(name) <= room:
            return name
    return "dice"
