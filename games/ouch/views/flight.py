"""Small pictures that cross the screen."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import TileGrid

    Spot = tuple[int, int]

AWAY = (-20, 0)
_STEPS = 7


def flight(legs: list[tuple[TileGrid, Spot, Spot]], lag: int = 0, hop: int = 0) -> Iterator[int]:
    """Each piece goes from its start to its end, `lag` frames behind the one before, and vanishes there."""
    for frame in range(_STEPS + lag * (len(legs) - 1) + 1):
        for at, (piece, start, end) in enumerate(legs):
            step = frame - lag * at
            x, y = [first + (last - first) * step // (_STEPS - 1) for first, last in zip(start, end)]
            piece.x, piece.y = (x, y - hop * (step % 2)) if 0 <= step < _STEPS else AWAY
        yield 90 if hop else 50
