"""What three darts can score."""

from __future__ import annotations

_NO_VISIT = (163, 166, 169, 172, 173, 175, 176, 178, 179)
_NO_FINISH = (159, 162, 163, 165, 166, 168, 169)  # on a double


def is_visit(points: int) -> bool:
    return 0 <= points <= 180 and points not in _NO_VISIT


def is_bust(left: int, points: int, is_double_out: bool) -> bool:
    if is_double_out and points == left:
        return left > 170 or left in _NO_FINISH
    return points > left or (is_double_out and left - points == 1)
