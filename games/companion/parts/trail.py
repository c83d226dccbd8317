"""The trail that B follows back. It knows no game: a step is the bytes of a save that a press has changed.

A step is its page, the number of changes and the old length (2 bytes), and then for each change its place
(2 bytes) and the old byte. The latest step comes first.
"""

from __future__ import annotations

import struct

from lib.core.sound import CLICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Mode

_HEAD, _CHANGE = "<BBH", "<HB"
_HEAD_BYTES, _CHANGE_BYTES = 4, 3
MOST_BYTES = 240
_STRIDE = 32  # most of a save stays as it was, and slices compare quickly
_TAKEN_BACK = (784, 30, 523, 50)


class Trail:
    """Saves a page's game so that changes can be undone. The game lists the names of its pages in `PAGES`."""

    def __init__(self, page: Mode) -> None:
        self._page, self._key = page, page.manifest.key + "-undo"
        self._steps = b"" if page.kept else page.app.store.read(self._key, checked)
        self._saved: bytes = page.game.pack()

    def can_undo(self) -> bool:
        return bool(self._steps)

    def can_undo_here(self) -> bool:
        """Whether the latest step was taken on this page."""
        return self.can_undo() and self._steps[0] == self._page.game.PAGES.index(self._page.page)

    def save(self) -> None:
        """As a step that B takes back. What a held key does is one step."""
        page, steps, before = self._page, self._steps, self._saved
        if page.app.keys.repeats and self.can_undo_here():
            steps, before = _step_back(steps, before)
        self._write(_extended(steps, page.game.PAGES.index(page.page), before, page.game.pack()))

    def save_and_show(self) -> None:
        self.save()
        self._page.paint()
        self._page.app.sound.play(CLICK)

    def save_for_good(self) -> None:
        """After chance has had its say: nothing before it can be taken back."""
        self._write(b"")

    def _write(self, steps: bytes) -> None:
        page = self._page
        self._saved, self._steps = page.game.pack(), steps
        page.save()
        if not page.kept:
            page.app.store.put(self._key, steps)

    def undo(self) -> bool:
        """Returns True if the step was taken on this page, and otherwise turns to the one where it was."""
        page, pages = self._page, self._page.game.PAGES
        taken_on = pages[self._steps[0] % len(pages)]
        try:
            steps, saved = _step_back(self._steps, self._saved)
            page.read(saved)
        except ValueError:  # a trail that does not belong to this game
            steps = b""
        self._write(steps)
        page.app.sound.play(_TAKEN_BACK)
        if taken_on != page.page:
            page.turn_to(taken_on)
        return bool(taken_on == page.page)


def _step_bytes(trail: bytes, at: int) -> int:
    return _HEAD_BYTES + _CHANGE_BYTES * trail[at + 1]


def checked(trail: bytes) -> bytes:
    at = 0
    while at + _HEAD_BYTES <= len(trail):
        at += _step_bytes(trail, at)
    if at != len(trail):
        raise ValueError("damaged")
    return trail


def _extended(trail: bytes, page: int, old: bytes, new: bytes) -> bytes:
    """With the step from `old` to `new`, and without the oldest ones that no longer fit."""
    if old == new:
        return trail
    changes = b""
    for start in range(0, len(old), _STRIDE):
        if old[start : start + _STRIDE] != new[start : start + _STRIDE]:
            for at in range(start, min(start + _STRIDE, len(old))):
                if at >= len(new) or old[at] != new[at]:
                    changes += struct.pack(_CHANGE, at, old[at])
            if len(changes) > MOST_BYTES - _HEAD_BYTES:
                return b""
    trail = struct.pack(_HEAD, page, len(changes) // _CHANGE_BYTES, len(old)) + changes + trail
    end = 0
    while end < len(trail) and end + _step_bytes(trail, end) <= MOST_BYTES:
        end += _step_bytes(trail, end)
    return trail[:end]


def _step_back(trail: bytes, saved: bytes) -> tuple[bytes, bytes]:
    """The rest of the trail, and the save before its latest step. Raises ValueError if they do not match."""
    length, end = struct.unpack_from(_HEAD, trail)[2], _step_bytes(trail, 0)
    if length > len(saved) + trail[1]:
        raise ValueError("damaged")
    old, shared = bytearray(length), min(length, len(saved))
    old[:shared] = memoryview(saved)[:shared]
    for change in range(_HEAD_BYTES, end, _CHANGE_BYTES):
        at, byte = struct.unpack_from(_CHANGE, trail, change)
        if at >= length:
            raise ValueError("damaged")
        old[at] = byte
    return trail[end:], bytes(old)
