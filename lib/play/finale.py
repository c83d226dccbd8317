"""An ending in three beats: the points are counted, the result stands, and the winner is celebrated."""

from __future__ import annotations

from lib.core.sound import FANFARE
from lib.languages import _
from lib.play.ending import Ending
from lib.play.reactions import LOST, WON, reaction
from lib.saves.store import ANIMATION
from lib.ui.colours import NAVY, WHITE
from lib.ui.kit import CENTRED, LEGEND_Y, WIDTH, Text, drop, layer, rect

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
    _is_curtained = _is_recorded = _is_filed = False

    def count_up(self, group: Group) -> Iterator[int]:
        """Frames of a picture that is gone afterwards."""
        raise NotImplementedError

    def draw(self, group: Group) -> Party:
        raise NotImplementedError

    def build(self, match: Match, names: list[str]) -> None:
        if not self.just_ended:
            self.draw(self.group)
            self.legend = self.final_legend()

    def final_legend(self) -> str:
        return _("[A]play on [B]home") if self.next_has_begun else Ending.legend

    def last_word(self) -> str:
        """From a rival who has won, or else from the strongest at the table, if there is one."""
        kinds = self.match.seats
        winner = max([kinds[seat] for seat in self.match.state.winners()])
        return reaction(winner or max(kinds), WON if winner else LOST) if max(kinds) else ""

    def conclude(self, winners: list[int]) -> None:
        """Recording and filing a full table's result is slow, so a curtain comes first."""
        self.app.lights.off()  # they would give the winner away
        self.legend, curtain = _("[A]skip"), layer(self.group)
        rect(curtain, NAVY, 0, 0, WIDTH, LEGEND_Y)
        Text(layer(curtain, 5, 46, 2), 0, 0, _("Time to count!"), 15, WHITE, CENTRED)
        self._is_curtained = True
        self.app.after(0)

    def before_recording(self) -> None:
        """What this puts in the store is saved together with the result."""

    def tick(self) -> None:
        if not self._is_curtained:
            self.tell_news()
        elif not self._is_recorded:
            self._is_recorded = True
            self.before_recording()
            self.app.loader.run_and_unload(self.record)
            self.app.after(0)
        elif not self._is_filed:  # the loop has saved the result, which the next screen would wait to file
            self._is_filed = True
            self.app.loader.run_and_unload(lambda: self.app.store.journal.tidy(self.manifest.entry))
            self.app.after(_CURTAIN_MS)
        else:
            self._is_curtained = False
            self.app.animate(self._frames())

    def key(self, key: int) -> None:
        if self._is_curtained or self.news:
            self.tick()
        else:
            self.final_key(key)

    def final_key(self, key: int) -> None:
        super().key(key)

    def _frames(self) -> Iterator[int]:
        app = self.app
        drop(self.group)
        if app.store.setting(ANIMATION):
            yield from self.count_up(layer(self.group))
            drop(self.group)
        yield from self.draw(self.group).frames(app, self.tune)
        self.legend = self.final_legend()
        app.after(500)
