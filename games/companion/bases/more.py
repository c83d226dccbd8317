"""What the SELECT menus of all modes share: rows that set a figure, open a page, or finish."""

from __future__ import annotations

from lib.core.keys import SELECT
from lib.ui.icons import HOME, badge
from lib.ui.menu import Menu, choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.companion.bases.mode import Mode
    from lib.ui.menu import Row


class More(Menu):
    """As a menu; SELECT closes it too. A change is saved at once."""

    popup, closing_key = True, SELECT

    def enter(self, mode: Mode) -> None:
        self.mode, self.game = mode, mode.game
        self.build(8, 144)

    def choice(self, icon: int, label: str, value: object, note: str, change: Callable[[int], None]) -> Row:
        def handler(step: int) -> None:
            change(step)
            self.mode.save()
            self.mode.paint()

        return choice(icon, label, value, note, handler)

    def command(self, icon: int, label: str, note: str, page: str) -> Row:
        """A row that turns to a page."""
        return command(icon, label, note, lambda: self.app.answer(self.mode.turn_to, page))

    def turn_row(self, label: str, seat: int, change: Callable[[int], None]) -> Row:
        return self.choice(badge(seat), label, self.mode.name_of(seat), "Set whose turn it is.", change)

    def finish_row(self) -> Row:
        return command(HOME, "Finish", "Takes it off Continue.", lambda: self.app.answer(self.mode.finish))
