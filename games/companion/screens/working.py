"""The base of the screens that save something large. The picture comes first, and then the work, in steps."""

from __future__ import annotations

from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

GLANCE_MS = 300  # words that are gone sooner are only a flicker


class Working(Screen):
    """The steps yield the milliseconds until the next. The main loop saves after each."""

    _steps: Iterator[int] | None = None

    def work(self, steps: Iterator[int]) -> None:
        self._steps = steps
        self.app.after(0)

    def tick(self) -> None:
        for wait in self._steps or ():
            self.app.after(wait)
            return
        self._steps = None

    def hurry(self) -> None:
        """Do all that is left, before a key is answered."""
        for _ in self._steps or ():
            pass
        self._steps = None

    def uncovered(self) -> None:
        self.app.after(0)
