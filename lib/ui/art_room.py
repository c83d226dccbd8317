"""Loading code strews the heap with small pieces. Two gaps are held meanwhile, for the largest art."""

from __future__ import annotations

_GAP_WORDS = (480, 760)  # of 4 bytes
SMALL_ART_BYTES = 1000  # finds room anywhere

_gaps: list[list[int]] = []


def hold_room() -> None:
    try:
        while len(_gaps) < len(_GAP_WORDS):
            _gaps.append([0] * _GAP_WORDS[len(_gaps)])
    except MemoryError:
        pass  # the screen may need no large art


def give_room(everything: bool = False) -> None:
    """The largest gap, just before art is loaded into it, or else every gap."""
    while _gaps:
        _gaps.pop().clear()  # frees it at once, even if a stale pointer to the list survives
        if not everything:
            return
