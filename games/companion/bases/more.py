"""The menu that SELECT opens on a page."""

from __future__ import annotations

from games.companion import routes
from lib.core.keys import SELECT
from lib.languages import _
from lib.ui.icons import NO, SCREEN, YES
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.ui.menu import Row


class More(Menu):
    """`below` has `names` and `faces`, and undoes and redoes: it is the page, or the pad in place of one."""

    closing_key = SELECT

    def enter(self, below: Any, game: Any, title: str) -> None:
        self.below, self.game = below, game
        page(self.group, title)
        self.build()

    def answers(self, icon: int, label: str, note: str, method: Callable[..., object], *args: object) -> Row:
        """A row that closes the menu, and calls a method of `below`."""
        return command(icon, label, note, lambda: self.app.answer(method, *args))

    def undo_rows(self) -> list[Row]:
        undo = self.answers(NO, _("Undo"), _("Take the last thing back."), self.below.undo)
        return [undo] if self.below.can_undo() else []

    def redo_rows(self) -> list[Row]:
        undone = self.below.redoes()
        return [self.answers(YES, _("Redo"), undone, self.below.redo)] * bool(undone)

    def large_totals(self, totals: list[int]) -> Row:
        def show() -> None:
            self.app.push(routes.large_totals, self.below.names, self.below.faces, totals)

        return command(SCREEN, _("Large totals"), _("To read across the table."), show)

    def uncovered(self) -> None:
        """The large totals lead straight back to the page."""
        self.app.pop()
