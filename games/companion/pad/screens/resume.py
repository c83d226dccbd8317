"""What Continue opens. It is small, because all that it does is hand on to the page that was left open."""

from __future__ import annotations

from games.companion.pad import MANIFEST, PAGE_NAMES, is_format_1, routes
from lib.ui.screen import Screen

_PAGE_AT = 2  # in a save, or one less in format 1; the page itself finds out whether the rest is sound


class Resume(Screen):
    def enter(self) -> None:
        saved = self.app.store.get(MANIFEST.key)
        page = saved[_PAGE_AT - is_format_1(saved)] if len(saved) > _PAGE_AT else 0
        self.app.go(routes.PAGES[PAGE_NAMES[page % len(PAGE_NAMES)]])
