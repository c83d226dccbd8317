"""What Continue opens. It is small, because all that it does is hand on to the page that was left open."""

from __future__ import annotations

from games.companion.pad import MANIFEST, PAGE_NAMES, is_format_1, routes
from lib.ui.screen import Screen

_PAGE_AT = 2  # in a save; the page itself finds out whether the rest is sound


class Resume(Screen):
    def enter(self) -> None:
        saved = self.app.store.get(MANIFEST.key)
        if is_format_1(saved):
            self.app.go(routes.upgrading, MANIFEST.play or MANIFEST.setup)
        else:
            page = saved[_PAGE_AT] if len(saved) > _PAGE_AT else 0
            self.app.go(routes.PAGES[PAGE_NAMES[page % len(PAGE_NAMES)]])
