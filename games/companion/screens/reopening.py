"""The way from a result to its correction: to its figures if they are kept, or else to its totals."""

from __future__ import annotations

from games.companion import cards, pad, paper, routes
from games.companion.cards.routes import tally
from games.companion.pad.routes import history
from games.companion.paper.routes import sheet_entry
from games.companion.screens.working import GLANCE_MS, Working
from lib.ui.page import message, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.companion.bases.page import Kept
    from lib.saves.store import Store
    from lib.ui.screen import Route


def _look_up(store: Store, key: str, number: int) -> tuple[bytes, list[tuple[str, int]]]:
    from games.companion.kept import kept_game
    from lib.people.cast import Cast
    from lib.results.history import History

    result = History(store).get(key, number)
    return kept_game(store, key, number), Cast(store).of(result) if result else []


class _Reopening(Working):
    name = "reopening"

    def reopen(self, key: str, number: int, figures: Route[[Kept]]) -> None:
        page(self.group, "One moment")
        message(self.group, "Finding the game...", 5, 54, 25)
        self.work(self._find(key, number, figures))

    def _find(self, key: str, number: int, figures: Route[[Kept]]) -> Iterator[int]:
        saved, cast = _look_up(self.app.store, key, number)
        yield GLANCE_MS
        if cast and saved:
            self.app.go(figures, (number, saved, cast))
        else:
            self.app.go(routes.correct_totals, key, number)


class ReopeningPad(_Reopening):
    def enter(self, number: int) -> None:
        self.reopen(pad.MANIFEST.key, number, history)


class ReopeningPaper(_Reopening):
    def enter(self, number: int) -> None:
        self.reopen(paper.MANIFEST.key, number, sheet_entry)


class ReopeningCards(_Reopening):
    def enter(self, number: int) -> None:
        self.reopen(cards.MANIFEST.key, number, tally)
