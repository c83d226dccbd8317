"""The base of the screens that save something large. The picture comes first, and then the work, in steps."""

from __future__ import annotations

from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Working(Screen):
    _steps: Iterator[None] | None = None

    def work(self, steps: Iterator[None]) -> None:
        self._steps = steps
        self.app.after(0)

    def tick(self) -> None:
        for _ in self._steps or ():
            self.app.after(0)
            return
        self._steps = None

    def hurry(self) -> None:
        """Do all that is left, before a key is answered."""
        for _ in self._steps or ():
            pass
        self._steps = None

    def uncovered(self) -> None:
        self.app.after(0)
