"""What Continue opens. It is small, because all that it does is hand on to the page that was left open."""

from __future__ import annotations

from games.companion.pad import MANIFEST, is_format_1, routes
from lib.ui.screen import Screen


class Resume(Screen):
    def enter(self) -> None:
        if is_format_1(self.app.store.get(MANIFEST.key)):
            self.app.go(routes.upgrading, MANIFEST.play or MANIFEST.setup)
        else:
            self.app.go(routes.page_left_open(self.app.store))
