"""Erasing everything, which takes the flash some seconds."""

from __future__ import annotations

from lib.languages import ENGLISH, _, spoken
from lib.languages.choice import choose_language
from lib.saves.wiping import erase
from lib.ui.page import message, page
from lib.ui.screen import Screen


class Erasing(Screen):
    """It takes no keys, and goes home by itself."""

    name = "erasing"

    def enter(self) -> None:
        page(self.group, _("Erasing"))
        message(self.group, _("One moment..."), 5, 56, 25)
        self._steps = erase(self.app.store.journal)
        self.app.after(0)

    def tick(self) -> None:
        app = self.app
        try:
            next(self._steps)
            app.after(0)
        except StopIteration:
            app.store.take_up()
            if spoken() != ENGLISH:  # the family may read no other
                choose_language(app.store, spoken())
            app.power.light_up()
            app.home()
