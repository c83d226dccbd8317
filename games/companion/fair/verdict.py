"""What the counts of a die's six faces say about it. Only whole numbers, so every interpreter agrees."""

from __future__ import annotations

TOO_FEW, FAIR, UNUSUAL, SUSPECT = range(4)
ENOUGH_ROLLS = 30  # five for each face: with fewer, chi-square is a poor guide

# In thousandths: the chi-square that a fair die exceeds once in 20 and once in 1,000 times (5 degrees of
# freedom), and the standard deviations within which a count stays 99 times in 100.
_ONE_IN_20, _ONE_IN_1000, _DEVIATIONS = 11070, 20515, 2576


def chi_square(counts: list[int]) -> int:
    """In thousandths."""
    rolls = sum(counts)
    return 1000 * sum((6 * count - rolls) ** 2 for count in counts) // (6 * rolls)


def judge(counts: list[int]) -> int:
    if sum(counts) < ENOUGH_ROLLS:
        return TOO_FEW
    spread = chi_square(counts)
    return FAIR if spread <= _ONE_IN_20 else UNUSUAL if spread <= _ONE_IN_1000 else SUSPECT


def fair_range(rolls: int) -> tuple[int, int]:
    """The counts between which one face of a fair die lands about 99 times in 100."""
    reach = _root(5 * rolls * _DEVIATIONS**2)  # like the rest, in six-thousandths of a roll
    middle = 1000 * rolls + 3000
    return max(0, (middle - reach) // 6000), min(rolls, (middle + reach) // 6000)


def _root(square: int) -> int:
    root = square
    while root * root > square:
        root = (root + square // root) // 2
    return root
