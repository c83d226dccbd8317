"""Saves a correction, and shows the result as it now is."""

from __future__ import annotations

from games.companion.parts.storing import keep
from lib.people import recording
from lib.results.result import Result
from lib.results.result_book import ResultBook
from lib.results.result_card import ResultCard
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest


def _winners(old: Result, new: Result) -> list[int]:
    """From totals alone. A seat that did as well as the winners, and was none of them, had left the game."""
    before, now = old.merits(), new.merits()
    best = before[(old.winners or [0])[0]]
    seats = [seat for seat in range(len(now)) if seat in old.winners or before[seat] < best]
    return [seat for seat in seats if now[seat] == max([now[other] for other in seats])]


class Corrected(Screen):
    name = "result"

    def enter(
        self, manifest: Manifest, number: int, totals: list[int], winners: list[int], saved: list[bytes]
    ) -> None:
        """`winners` and `saved` are those of the corrected game, or empty if only its totals are kept."""
        store = self.app.store
        if old := ResultBook(store).get(manifest.key, number):
            result = Result(manifest.key, totals, old.who, old.label, old.flags)
            result.number, result.winners = number, winners or _winners(old, result)
            recording.correct(store, result)
            if saved:
                keep(store, manifest, number, saved)
        self._card = ResultCard(self, manifest.key, number)

    def key(self, key: int) -> None:
        self._card.key(key)
