"""The numbers that options take, within the limits that docs/simulator.md states."""

from argparse import ArgumentTypeError
from collections.abc import Callable

from pocket_garden.errors import quoted

SEED_DIGITS = 100


def _whole(text: str, least: int, most: int, wanted: str) -> int:
    try:
        if least <= int(text) <= most:
            return int(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{quoted(text)} is not a whole number {wanted}")


def count_to(most: int) -> Callable[[str], int]:
    return lambda text: _whole(text, 1, most, f"from 1 to {most:,}")


def seed(text: str) -> int:
    return _whole(text, 1 - 10**SEED_DIGITS, 10**SEED_DIGITS - 1, f"of at most {SEED_DIGITS} digits")
