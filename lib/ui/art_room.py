"""Loading code strews the heap with small pieces. Two gaps are held meanwhile, for the largest art.

Play strews it too, so a game holds one gap, for its bot to think in.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.kit import Art

_GAP_WORDS = (480, 760)  # of 4 bytes
SMALL_ART_BYTES = 1000  # finds room anywhere

_gaps: list[list[int]] = []
large_art: dict[str, Art] = {}  # by path, until a screen closes: there may be no gap for a second copy


def hold_room(gaps: int = 2) -> None:
    try:
        while len(_gaps) < gaps:
            _gaps.append([0] * _GAP_WORDS[len(_gaps)])
    except MemoryError:
        pass  # the screen may need no large art


def give_room(everything: bool = False) -> None:
    """The largest gap, just before art is loaded into it, or else every gap."""
    while _gaps:
        _gaps.pop().clear()  # frees it at once, even if a stale pointer to the list survives
        if not everything:
            return
