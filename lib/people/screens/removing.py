"""Removing a person, which changes everyone's career and so takes a moment."""

from __future__ import annotations

from lib.languages import _
from lib.people import routes
from lib.people.places import remove_person
from lib.people.roster import person, read_people
from lib.ui.page import message, page
from lib.ui.screen import Screen


class Removing(Screen):
    """It takes no keys, and goes back to the people by itself."""

    name = "people-removing"

    def enter(self, number: int) -> None:
        page(self.group, _("Removing"))
        message(self.group, _("One moment..."), 5, 56, 25)
        self._number = number
        self.app.after(0)

    def tick(self) -> None:
        """It stays up until the removal has been saved."""
        app = self.app
        if person(read_people(app.store), self._number)[1]:
            remove_person(app.store, self._number, [game.key for game in app.menu])
            app.after(0)
        else:
            app.replace(routes.names, self._number)
