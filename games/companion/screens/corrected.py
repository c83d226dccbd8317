"""Saves a correction, and shows the result as it now is."""

from __future__ import annotations

from games.companion.parts.results import correct
from lib.results.result_card import ResultCard
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest


class Corrected(Screen):
    name = "result"

    def enter(
        self, manifest: Manifest, number: int, totals: list[int], winners: list[int], saved: list[bytes]
    ) -> None:
        correct(self.app.store, manifest, number, totals, winners, saved)
        self._card = ResultCard(self, manifest.key, number)

    def key(self, key: int) -> None:
        self._card.key(key)
