"""The seats' names."""

from __future__ import annotations

from lib.page import page
from lib.colours import SEATS
from lib.icons import PENCIL, SEAT
from lib.kit import ICONS
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.menu import Row


class Names(Menu):
    name = "names"

    def enter(self) -> None:
        page(self.group, "Names", ICONS, PENCIL)
        self.build()

    def rows(self) -> list[Row]:
        name = self.app.store.seat_name
        return [(SEAT + seat, name(seat), "", "Up to 8 letters.", self._edit) for seat in range(len(SEATS))]

    def _edit(self) -> None:
        self.app.push("lib.screens.keyboard", self.index)


SCREEN = Names
