"""A page of a set-up's further rows."""

from __future__ import annotations

from lib.core.keys import A
from lib.ui.kit import FACE_ART, ICONS, load_art
from lib.ui.menu import Menu
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row


class FurtherRows(Menu):
    """As a menu, but a command is run from the set-up, once this has closed."""

    name = "setup-more"

    def enter(self, title: str, icon: int, rows: Callable[[], list[Row]]) -> None:
        self._rows, self.faces = rows, load_art(FACE_ART)
        page(self.group, title, ICONS, icon)
        self.build()

    def rows(self) -> list[Row]:
        return self._rows()

    def key(self, key: int) -> None:
        _, _, value, _, run = self.shown[self.index]
        if key == A and not value:
            self.app.answer(run)
        else:
            super().key(key)
