"""Rows for the menu that SELECT opens above a page."""

from __future__ import annotations

from games.companion import routes
from lib.ui.icons import SCREEN, badge
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.companion.bases.mode import Mode
    from games.companion.parts.trail import Trail
    from lib.ui.menu import Row


class Rows:
    def __init__(self, page: Mode, trail: Trail) -> None:
        self._page, self._trail = page, trail

    def figure(self, icon: int, label: str, value: object, note: str, change: Callable[[int], None]) -> Row:
        """A change is saved at once, and B on the page takes it back."""

        def change_and_save(step: int) -> None:
            change(step)
            self._trail.save()

        return choice(icon, label, value, note, change_and_save)

    def seat(self, label: str, seat: int, change: Callable[[int], None]) -> Row:
        return self.figure(badge(seat), label, self._page.names[seat], "Set whose turn it is.", change)

    def turn_to(self, icon: int, label: str, note: str, page: str) -> Row:
        return command(icon, label, note, lambda: self._page.turn_to(page))

    def large_totals(self) -> Row:
        page = self._page
        return command(
            SCREEN,
            "Large totals",
            "To read across the table.",
            lambda: page.app.replace(routes.large_totals, page.names, page.faces, page.game.totals()),
        )
