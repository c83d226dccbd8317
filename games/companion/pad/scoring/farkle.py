"""What the dice of one roll are worth in Farkle."""

from __future__ import annotations

_SINGLE = (0, 100, 0, 0, 0, 50, 0)  # by face


def _alike(face: int, count: int) -> int:
    """0 unless every one of them scores."""
    if count < 3:
        return count * _SINGLE[face]
    triple = 1000 if face == 1 else 100 * face
    return max(1000 * (count - 3), triple + (count - 3) * _SINGLE[face])


def worth(faces: list[int]) -> int:
    """Counted in the way that gives the most; 0 if any die scores nothing."""
    counts = sorted([faces.count(face) for face in set(faces)])
    parts = [_alike(face, faces.count(face)) for face in set(faces)]
    together = 2500 if counts == [3, 3] else 1500 if counts in ([1] * 6, [2, 2, 2], [2, 4]) else 0
    return max(together, sum(parts) if all(parts) else 0)


def can_score(faces: list[int]) -> bool:
    return worth(faces) > 0 or any(_alike(face, faces.count(face)) for face in faces)
