"""An ending in three beats: the points are counted, the result stands, and the winner is celebrated."""

from __future__ import annotations

from lib.core import CRAMPED
from lib.core.sound import FANFARE
from lib.play.ending import Ending
from lib.play.reactions import LOST, WON, reaction
from lib.saves.store import ANIMATION
from lib.ui.kit import FACE_ART, drop, layer, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from lib.match import Match
    from lib.play.party import Party


class Finale(Ending):
    """A key skips to the result. A game that is only shown again has no more than that."""

    tune: tuple[int, ...] = FANFARE
    _counting: Iterator[int] | None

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

    def last_word(self) -> str:
        """From a rival who has won, or else from the strongest at the table, if there is one."""
        kinds = self.match.seats
        winner = max([kinds[seat] for seat in self.match.state.winners()])
        return reaction(winner or max(kinds), WON if winner else LOST) if max(kinds) else ""

    def celebrate(self, winners: list[int]) -> None:
        """The result is recorded after the first picture, which it would hold up, and before the largest."""
        self._legend_at_last, self._counting = self.legend, None
        if self.app.store.setting(ANIMATION) and not CRAMPED:
            self.app.lights.off()  # they would give the winner away
            self.legend, self._counting = "[A]skip", self.count_up(layer(self.group))
            self._first_wait = next(self._counting)
            self.app.after(0)
        else:
            self.app.then(self._go_on)

    def record_soon(self) -> None:
        pass

    def _go_on(self) -> None:
        self.record()
        self.app.animate(self._frames())

    def tick(self) -> None:
        if self._unrecorded:
            self.app.then(self._go_on)
        else:
            self.tell_news()

    def key(self, key: int) -> None:
        if self._unrecorded or self._news:
            self.tick()
        else:
            self.final_key(key)

    def final_key(self, key: int) -> None:
        super().key(key)

    def _frames(self) -> Iterator[int]:
        app, counting, self._counting = self.app, self._counting, None
        if counting:
            yield self._first_wait
            yield from counting
            drop(self.group)
        yield from self.draw(self.group).frames(app, self.tune)
        self.legend = self._legend_at_last
        app.after(500)
