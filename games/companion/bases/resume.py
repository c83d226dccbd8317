"""The base of what Continue opens beside a boxed game."""

from __future__ import annotations

from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.screen import Route

_PAGE_AT = 1  # in a save; the page itself finds out whether the rest is sound


class Resume(Screen):
    key_of_save: str
    pages: tuple[Route[[]], ...]

    def enter(self) -> None:
        saved = self.app.store.get(self.key_of_save)
        self.app.go(self.pages[saved[_PAGE_AT] % len(self.pages) if len(saved) > _PAGE_AT else 0])
