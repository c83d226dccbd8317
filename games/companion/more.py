"""What the SELECT menus of all modes share: rows that set a figure, open a page, or finish."""

from __future__ import annotations

from games.companion.mode import FINISH
from lib.icons import HOME, SEAT
from lib.keys import SELECT
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.companion.mode import Mode
    from lib.menu import Row


class More(Menu):
    """As a menu; SELECT closes it too. A change is saved at once."""

    popup = True

    def enter(self, mode: Mode) -> None:
        self.mode, self.game = mode, mode.game
        self.build(8, 144)

    def choice(self, icon: int, label: str, value: object, note: str, change: Callable[[int], None]) -> Row:
        def handler(step: int) -> None:
            change(step)
            self.mode.save()
            self.mode.paint()

        return icon, label, str(value), note, handler

    def command(self, icon: int, label: str, note: str, result: str) -> Row:
        return icon, label, "", note, lambda: self.app.pop(result)

    def turn_row(self, label: str, seat: int, change: Callable[[int], None]) -> Row:
        return self.choice(
            SEAT + seat, label, self.app.store.seat_name(seat), "Set whose turn it is.", change
        )

    def finish_row(self) -> Row:
        return self.command(HOME, "Finish", "Takes it off Continue.", FINISH)

    def key(self, key: int) -> None:
        if key == SELECT:
            self.app.pop()
        else:
            super().key(key)
