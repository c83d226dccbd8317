"""The base of the screens that save something large. The picture comes first, and then the work, in steps."""

from __future__ import annotations

from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

GLANCE_MS = 300  # words that are gone sooner are only a flicker


class Working(Screen):
    """Each stage yields the milliseconds until its next step. The main loop saves after every step."""

    _stages: tuple[Iterator[int], ...] = ()

    def work(self, *stages: Iterator[int]) -> None:
        """They run one after another. One within another would be too deep for the board's stack."""
        self._stages = stages
        self.app.after(0)

    def tick(self) -> None:
        while self._stages:
            for wait in self._stages[0]:
                self.app.after(wait)
                return
            self._stages = self._stages[1:]

    def hurry(self, then: Callable[[], None]) -> None:
        """Do all that is left, before a key is answered."""
        for stage in self._stages:
            for _ in stage:
                pass
        self._stages = ()
        then()

    def uncovered(self) -> None:
        self.app.after(0)
