"""Who plays alone: a guest, one of the people, or someone new."""

from __future__ import annotations

from lib.languages import _
from lib.people import routes
from lib.people.roster import GUEST
from lib.people.screens.people_grid import NEW, PeopleGrid
from lib.people.solo import set_soloist, soloist
from lib.ui.icons import PEOPLE
from lib.ui.kit import ICONS
from lib.ui.page import page


class SoloPicker(PeopleGrid):
    name = "people-solo"

    def enter(self) -> None:
        page(self.group, _("Who is playing?"), ICONS, PEOPLE)
        cells = self.people_cells(0)
        self.lay_out(cells, self.people.index(soloist(self.app.store)))

    def choose(self) -> None:
        store, number = self.app.store, self.people[self.index]
        if number == NEW:
            self.app.replace(routes.animals, GUEST, lambda made: set_soloist(store, made))
        else:
            set_soloist(store, number)
            self.app.pop()
