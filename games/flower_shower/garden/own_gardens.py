"""The list of own gardens: edit one, or start one from a house garden."""

from __future__ import annotations

from games.flower_shower.garden import Garden
from games.flower_shower.garden.store import OWN_GARDENS, OWN_NAMES, own_key, shelf
from games.flower_shower.houses import HOUSES
from lib.languages import _, ngettext
from lib.route import route
from lib.ui.icons import FLOWER, PENCIL
from lib.ui.kit import ICONS
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row


class OwnGardens(Menu):
    name = "flower-own-gardens"

    def enter(self, on_edited: Callable[[str], None]) -> None:
        self._on_edited = on_edited
        page(self.group, _("Own gardens"), ICONS, PENCIL)
        self.build()

    def rows(self) -> list[Row]:
        own = {OWN_NAMES.index(name) + 1: data for name, data in shelf(self.app.store)[len(HOUSES) :]}
        rows = [self._row(number, own[number], "") for number in sorted(own)]
        free = [number for number in range(1, OWN_GARDENS + 1) if number not in own]
        return rows + [self._row(free[0], data, name) for name, data in HOUSES if free]

    def _row(self, number: int, data: bytes, copy_of: str) -> Row:
        def edit() -> None:
            self.app.store.put(own_key(number), data)
            self.app.replace(route("games.flower_shower.garden.editor.Editor"), number, self._on_edited)

        if copy_of:
            label = _("New, from {name}").format(name=_(copy_of))
            return command(FLOWER, label, _("Copy it, then change it."), edit)
        turns = Garden(data).turns
        note = ngettext("{count} turn. Edit or erase.", "{count} turns. Edit or erase.", turns)
        return command(PENCIL, _(OWN_NAMES[number - 1]), note.format(count=turns), edit)
