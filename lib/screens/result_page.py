"""One result, as a screen."""

from __future__ import annotations

from lib.results.result_card import ResultCard
from lib.ui.screen import Screen


class ResultPage(Screen):
    name = "result"

    def enter(self, key: str, number: int) -> None:
        self._card = ResultCard(self, key, number)

    def key(self, key: int) -> None:
        self._card.key(key)
