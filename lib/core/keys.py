"""Key presses, with repeat for a held direction."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NO_KEY = -1
B, A, START, SELECT, RIGHT, DOWN, UP, LEFT = range(8)
_RELEASED, _ALL_RELEASED = 8, 16
FIRST_REPEAT_MS, REPEAT_MS = 380, 90
HOLD_MS = 3000  # to agree to a loss


def across(key: int) -> int:
    """1 for right, -1 for left, otherwise 0."""
    return (key == RIGHT) - (key == LEFT)


def down(key: int) -> int:
    """1 for down, -1 for up, otherwise 0."""
    return (key == DOWN) - (key == UP)


class Keys:
    def __init__(self, next_event: Callable[[], int]) -> None:
        self._next_event = next_event
        self._held = NO_KEY
        self._wait = 0
        self._down, self._down_ms = NO_KEY, 0  # the latest key, until it is let go
        self.repeats = 0  # how often the latest key has repeated, for steps that grow

    def is_repeating(self) -> bool:
        return self._held != NO_KEY and self.repeats > 0

    def held_for(self, key: int) -> int:
        """Milliseconds, up to HOLD_MS; or -1 if it has been let go, or another key has followed."""
        return self._down_ms if key == self._down else -1

    def stop_repeat(self) -> None:
        self._held = NO_KEY

    def poll(self, elapsed: int) -> int:
        event = self._next_event()
        while event >= _RELEASED:
            if event - _RELEASED == self._held or event == _ALL_RELEASED:
                self._held = NO_KEY
            if event - _RELEASED == self._down or event == _ALL_RELEASED:
                self._down = NO_KEY
            event = self._next_event()
        if self._down != NO_KEY:
            self._down_ms = min(self._down_ms + elapsed, HOLD_MS)
        if event != NO_KEY:
            self._down, self._down_ms = event, 0
            self._held = event if event >= RIGHT else NO_KEY
            self._wait, self.repeats = FIRST_REPEAT_MS, 0
        elif self._held != NO_KEY:
            self._wait -= elapsed
            if self._wait <= 0:
                self._wait = REPEAT_MS
                self.repeats += 1
                return self._held
        return event
