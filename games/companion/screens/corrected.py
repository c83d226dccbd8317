"""Saves a correction, and shows the result as it now is."""

from __future__ import annotations

from games.companion.parts.results import correct
from lib.screens.result_page import ResultPage


class Corrected(ResultPage):
    def enter(self, key: str, number: int, totals: list[int], saved: bytes) -> None:  # type: ignore[override]
        correct(self.app.store, key, number, totals, saved)
        super().enter(key, number)
