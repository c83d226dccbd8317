"""Shown once, while a pad of format 1 is brought up to date."""

from __future__ import annotations

from games.companion.pad import MANIFEST
from games.companion.pad.upgrade import upgrade
from games.companion.screens.working import GLANCE_MS, Working
from lib.screens import routes
from lib.ui.page import message, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lib.ui.screen import Route


class Upgrading(Working):
    name = "pad-upgrading"

    def enter(self, then: Route[[]]) -> None:
        page(self.group, "One moment")
        message(self.group, "Copying your scores to the new sheet...", 5, 48, 25)
        self.work(self._upgrade(then))

    def _upgrade(self, then: Route[[]]) -> Iterator[int]:
        try:
            yield from upgrade(self.app.store)
        except ValueError:
            self.app.store.set_aside(MANIFEST.key)
            self.app.go(routes.trouble, "match")
            return
        yield GLANCE_MS
        self.app.go(then)
