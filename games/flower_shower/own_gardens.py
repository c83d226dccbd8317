"""The list of own gardens: edit one, or start one from a house garden."""

from __future__ import annotations

from lib.page import page
from games.flower_shower.garden import Garden
from games.flower_shower.shelf import OWN_GARDENS, gardens, own_key
from lib.icons import FLOWER, PENCIL
from lib.kit import ICONS
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.menu import Row


class OwnGardens(Menu):
    name = "flower-own-gardens"

    def enter(self) -> None:
        page(self.group, "Own gardens", ICONS, PENCIL)
        self.build()

    def rows(self) -> list[Row]:
        shelf = gardens(self.app.store)
        taken = [int(name[4:]) for name, _ in shelf[2:]]
        rows = [self._row(number, shelf[2 + at][1], "") for at, number in enumerate(taken)]
        free = [number for number in range(1, OWN_GARDENS + 1) if number not in taken]
        return rows + [self._row(free[0], data, name) for name, data in shelf[:2] if free]

    def _row(self, number: int, data: bytes, copy_of: str) -> Row:
        def edit() -> None:
            self.app.store.put(own_key(number), data)
            self.app.replace("games.flower_shower.editor", number)

        if copy_of:
            return FLOWER, "New, from " + copy_of, "", "Copy it, then change it.", edit
        return PENCIL, f"Own {number}", "", f"{Garden(data).turns} turns. Edit or erase.", edit


SCREEN = OwnGardens
