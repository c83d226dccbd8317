"""A look at every seat's sheet, drawn by the play screen underneath."""

from __future__ import annotations

from lib.keys import across, down
from lib.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.play import Play


class Sheets(Screen):
    """The directions choose a seat, and any other key goes back."""

    name = "flower-sheets"
    legend = "[<>]other sheet [B]back"
    popup = True

    def enter(self, play: Play) -> None:
        self._play = play
        self._seat = play.match.state.seat
        play.handover.hide()
        play.view.hide_cursor()
        self._turn(1)

    def _turn(self, step: int) -> None:
        play, state = self._play, self._play.match.state
        self._seat = seat = (self._seat + step) % state.players
        play.view.show(state.sheets[seat])
        play.dice.show(state, seat)
        play.bar.show(seat, state.scores(), state.active)
        play.note.show(f"Looking at {play.names[seat]}")

    def key(self, key: int) -> None:
        if across(key) or down(key):
            self._turn(across(key) + down(key))
        else:
            self.app.pop()


SCREEN = Sheets
