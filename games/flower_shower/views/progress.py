"""Long work that a screen does in slices, and the bar that fills meanwhile."""

from __future__ import annotations

from lib.ui.colours import WHITE
from lib.ui.kit import panel, place, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from displayio import Group

    from lib.core.app import App

_WIDTH, _STEP, _FULL_MS = 120, 6, 300


class Progress:
    """`work` yields between its slices, and `percent` says how far it has come."""

    def __init__(
        self, group: Group, y: int, colour: int, work: Iterator[None], percent: Callable[[], int]
    ) -> None:
        self._work, self._percent = work, percent
        panel(group, WHITE, 19, y, _WIDTH + 2, 10)
        self._bar = rect(group, colour, 20, y + 1, 1, 8)

    def advance(self, app: App) -> bool:
        """For the screen's `tick`. Returns True, and asks for no further tick, once the full bar was seen."""
        if self._bar.width == _WIDTH:
            return True
        width, wait = _WIDTH, _FULL_MS
        for _slice in self._work:
            width, wait = max(1, self._percent() * (_WIDTH - 1) // 100 // _STEP * _STEP), 0
            break
        place(self._bar, self._bar.x, self._bar.y, width, self._bar.height)
        app.after(wait)
        return False
