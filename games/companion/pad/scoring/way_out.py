"""How to finish a leg of darts."""

from __future__ import annotations

from games.companion.pad.scoring.darts import is_bust, is_visit
from lib.languages import pgettext

_BULL, _OUTER_BULL = 50, 25
# The easiest to recover from come first.
_DOUBLES = (40, 32, 16, 24, 36, 20, 8, 12, 28, 4, 2, 38, 34, 30, 26, 22, 18, 14, 10, 6, _BULL)


def _dart(points: int) -> str:
    """The largest bed that scores this, if there is one."""
    if 0 < points <= 20 or points == _OUTER_BULL:
        return str(points)
    if 0 < points <= 60 and points % 3 == 0:
        return f"T{points // 3}"
    return _double(points)


def _double(points: int) -> str:
    return pgettext("darts", "Bull") if points == _BULL else f"D{points // 2}" if points in _DOUBLES else ""


def _last_darts(left: int, is_double_out: bool) -> list[str]:
    """One or two. A single is the easier way to set up the last."""
    name = _double if is_double_out else _dart
    if name(left):
        return [name(left)]
    for most in (20, 60):
        for last in _DOUBLES if is_double_out else range(max(1, left - most), min(left, 61)):
            if 0 < left - last <= most and _dart(left - last) and name(last):
                return [_dart(left - last), name(last)]
    return []


def way_out(left: int, is_double_out: bool) -> list[str]:
    """The fewest darts that finish in one visit, or none."""
    if not is_visit(left) or is_bust(left, left, is_double_out):
        return []
    for first in [0] + list(range(60, 0, -1)):
        if (not first or _dart(first)) and (rest := _last_darts(left - first, is_double_out)):
            return [_dart(first)] * (first > 0) + rest
    return []
