"""An ending in three beats: the points are counted, the result stands, and the winner is celebrated."""

from __future__ import annotations

from lib.core.sound import FANFARE
from lib.play.ending import Ending
from lib.saves.store import ANIMATION
from lib.ui.kit import drop, layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from lib.match import Match
    from lib.play.party import Party


class Finale(Ending):
    """A key skips to the result. A game that is only shown again has no more than that."""

    tune: tuple[int, ...] = FANFARE

    def count_up(self, group: Group) -> Iterator[int]:
        """Frames of a picture that is gone afterwards."""
        raise NotImplementedError

    def draw(self, group: Group) -> Party:
        raise NotImplementedError

    def build(self, match: Match, names: list[str]) -> None:
        if not self._just_ended:
            self.draw(self.group)

    def celebrate(self, winners: list[int]) -> None:
        self.app.animate(self._frames())

    def record_soon(self) -> None:
        """Not yet: it would hold up the first picture."""

    def key(self, key: int) -> None:
        self.record()
        if self._news:
            self.tell_news()
        else:
            self.final_key(key)

    def final_key(self, key: int) -> None:
        super().key(key)

    def _frames(self) -> Iterator[int]:
        app, legend = self.app, self.legend
        if app.store.setting(ANIMATION):
            app.lights.off()  # they would give the winner away
            self.legend = "[A]skip"
            frames = self.count_up(layer(self.group))
            yield next(frames)
            self.record()
            yield from frames
            drop(self.group)
        yield from self.draw(self.group).frames(app, self.tune)
        self.legend = legend
        app.after(500)
