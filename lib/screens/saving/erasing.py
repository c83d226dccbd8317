"""Erasing everything, which takes the flash some seconds."""

from __future__ import annotations

from lib.saves.wiping import erase
from lib.ui.page import message, page
from lib.ui.screen import Screen


class Erasing(Screen):
    """It takes no keys, and goes home by itself."""

    name = "erasing"

    def enter(self) -> None:
        page(self.group, "Erasing")
        message(self.group, "One moment...", 5, 56, 25)
        self._steps = erase(self.app.store.journal)
        self.app.after(0)

    def tick(self) -> None:
        app = self.app
        try:
            next(self._steps)
            app.after(0)
        except StopIteration:
            app.store.take_up()
            app.power.light_up()
            app.home()
