"""The pause menu."""

from __future__ import annotations

from lib.icons import HELP, HOME, PLAY, SOUND
from lib.keys import START
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.menu import Row


class Pause(Menu):
    """As a menu; START resumes too."""

    name = "pause"
    popup = True

    def enter(self, help_file: str) -> None:
        self._help_file = help_file
        self.build(28, 104)

    def rows(self) -> list[Row]:
        app = self.app
        return [
            (PLAY, "Resume", "", "The game is paused.", app.pop),
            (
                HELP,
                "How to play",
                "",
                "The rules in a few pages.",
                lambda: app.push("lib.screens.help", self._help_file),
            ),
            (
                SOUND,
                "Settings",
                "",
                "Sound, lights and screen.",
                lambda: app.push("lib.screens.settings", True),
            ),
            (HOME, "Quit", "", "Back to the home menu.", self._ask),
        ]

    def _ask(self) -> None:
        text = "It stays saved. Choose Continue to pick it up again."
        if self.app.store.journal.problem:
            text = "Saving is off, so it is kept only until you switch off."
        self.app.push("lib.screens.notice", "Quit this game?", text, HOME, "quit")

    def resume(self, result: Any) -> None:
        if result:
            self.app.home()

    def key(self, key: int) -> None:
        if key == START:
            self.app.pop()
        else:
            super().key(key)


SCREEN = Pause
