"""A look at every seat's sheet, on the desk of the play screen underneath."""

from __future__ import annotations

from lib.core.keys import across, down
from lib.languages import _
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.views.desk import Desk


class AllSheets(Screen):
    """The directions choose a seat, and any other key goes back."""

    name = "flower-sheets"
    legend = _("[<>]other sheet [B]back")
    popup = True

    def enter(self, desk: Desk, state: FlowerShower) -> None:
        self._desk, self._state, self._seat = desk, state, state.seat
        self._turn(1)

    def _turn(self, step: int) -> None:
        desk, state = self._desk, self._state
        self._seat = seat = (self._seat + step) % state.players
        desk.show(state, seat, min(state.turn + 1, state.garden.turns))
        desk.dice.show(state, seat)
        desk.say(_("Looking at {name}'s sheet").format(name=desk.names[seat]), True)

    def key(self, key: int) -> None:
        if across(key) or down(key):
            self._turn(across(key) + down(key))
        else:
            self.app.pop()
