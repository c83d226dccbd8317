"""A look at every seat's sheet, drawn by the play screen underneath."""

from __future__ import annotations

from lib.core.keys import across, down
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.flower_shower.rules import FlowerShower


class AllSheets(Screen):
    """The directions choose a seat, and any other key goes back."""

    name = "flower-sheets"
    legend = "[<>]other sheet [B]back"
    popup = True

    def enter(self, state: FlowerShower, show: Callable[[int], None]) -> None:
        self._seat, self._players, self._show = state.seat, state.players, show
        self._turn(1)

    def _turn(self, step: int) -> None:
        self._seat = (self._seat + step) % self._players
        self._show(self._seat)

    def key(self, key: int) -> None:
        if across(key) or down(key):
            self._turn(across(key) + down(key))
        else:
            self.app.pop()
