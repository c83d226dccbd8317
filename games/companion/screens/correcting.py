"""Saves a correction, and then shows the result."""

from __future__ import annotations

from games.companion import routes
from games.companion.results import correct
from games.companion.screens.working import GLANCE_MS, Working
from lib.ui.page import message, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Correcting(Working):
    name = "correcting"

    def enter(self, key: str, number: int, totals: list[int], saved: bytes, leaves: dict[str, bytes]) -> None:
        page(self.group, "One moment")
        message(self.group, "Saving the correction...", 5, 54, 25)
        self.work(correct(self.app.store, key, number, totals, saved, leaves), self._show(key, number))

    def _show(self, key: str, number: int) -> Iterator[int]:
        yield GLANCE_MS
        self.app.go(routes.result_page, key, number)
