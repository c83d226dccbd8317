"""The seats' names."""

from __future__ import annotations

from lib.screens import routes
from lib.ui.colours import SEATS
from lib.ui.icons import PENCIL, SEAT
from lib.ui.kit import ICONS
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class Names(Menu):
    name = "names"

    def enter(self) -> None:
        page(self.group, "Names", ICONS, PENCIL)
        self.build()

    def rows(self) -> list[Row]:
        name = self.app.store.seat_name
        return [
            command(SEAT + seat, name(seat), "Up to 8 letters.", self._edit) for seat in range(len(SEATS))
        ]

    def _edit(self) -> None:
        self.app.push(routes.keyboard, self.index)
