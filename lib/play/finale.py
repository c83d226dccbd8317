"""An ending in three beats: the points are counted, the result stands, and the winner is celebrated."""

from __future__ import annotations

from lib.core import CRAMPED
from lib.core.sound import FANFARE
from lib.play.ending import Ending
from lib.play.reactions import LOST, WON, reaction
from lib.saves.store import ANIMATION
from lib.ui.colours import NAVY, WHITE
from lib.ui.kit import CENTRED, FACE_ART, LEGEND_Y, WIDTH, Text, drop, layer, load_art, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from lib.match import Match
    from lib.play.party import Party

_CURTAIN_MS = 400


class Finale(Ending):
    """A key skips to the result. A game that is only shown again has no more than that."""

    tune: tuple[int, ...] = FANFARE
    _is_curtained = False

    def count_up(self, group: Group) -> Iterator[int]:
        """Frames of a picture that is gone afterwards."""
        raise NotImplementedError

    def draw(self, group: Group) -> Party:
        raise NotImplementedError

    def build(self, match: Match, names: list[str]) -> None:
        if any(self.seating.faces):
            load_art(FACE_ART)  # now, while there is a gap for it
        if not self._just_ended:
            self.draw(self.group)
            self.legend = self.final_legend()

    def final_legend(self) -> str:
        return Ending.legend

    def last_word(self) -> str:
        """From a rival who has won, or else from the strongest at the table, if there is one."""
        kinds = self.match.seats
        winner = max([kinds[seat] for seat in self.match.state.winners()])
        return reaction(winner or max(kinds), WON if winner else LOST) if max(kinds) else ""

    def celebrate(self, winners: list[int]) -> None:
        """The result is recorded behind this curtain: the pictures that follow leave no room for that."""
        self.app.lights.off()  # they would give the winner away
        self.legend, curtain = "[A]skip", layer(self.group)
        rect(curtain, NAVY, 0, 0, WIDTH, LEGEND_Y)
        Text(layer(curtain, 5, 46, 2), 0, 0, "Time to count!", 15, WHITE, CENTRED)
        self._is_curtained = True
        self.app.after(0)

    def record_soon(self) -> None:
        pass

    def before_recording(self) -> None:
        """What this puts in the store is saved together with the result."""

    def _record_now(self) -> None:
        """In a pass of its own, while people read the curtain: for a full table it is the slowest of all."""
        self.before_recording()
        self.record()
        self.app.after(_CURTAIN_MS)

    def _lift_curtain(self) -> None:
        self._is_curtained = False
        self.app.animate(self._frames())

    def tick(self) -> None:
        if self._is_curtained:
            self.app.then(self._record_now if self._unrecorded else self._lift_curtain)
        else:
            self.tell_news()

    def key(self, key: int) -> None:
        if self._is_curtained or self._news:
            self.tick()
        else:
            self.final_key(key)

    def final_key(self, key: int) -> None:
        super().key(key)

    def _frames(self) -> Iterator[int]:
        app = self.app
        drop(self.group)
        if app.store.setting(ANIMATION) and not CRAMPED:
            yield from self.count_up(layer(self.group))
            drop(self.group)
        yield from self.draw(self.group).frames(app, self.tune)
        self.legend = self.final_legend()
        app.after(500)
