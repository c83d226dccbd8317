"""The pause menu."""

from __future__ import annotations

from lib.icons import HELP, HOME, NO, PLAY, SOUND, YES
from lib.keys import START
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.menu import Row


class Pause(Menu):
    """As a menu; START resumes too."""

    name = "pause"
    popup = True

    def enter(self, help_file: str) -> None:
        """Without a help file, this is the question whether to quit."""
        self._help_file = help_file
        if not help_file:
            self.name = "quit"
            self.app.guard()
        self.build(28, 104)

    def rows(self) -> list[Row]:
        app = self.app
        if not self._help_file:
            kept = (
                "Kept until you switch off." if app.store.journal.problem else "Quit? Your game stays saved."
            )
            return [(YES, "Yes, quit", "", kept, app.home), (NO, "No, play on", "", kept, app.pop)]
        return [
            (PLAY, "Resume", "", "The game is paused.", app.pop),
            (HELP, "How to play", "", "The rules in a few pages.", self._help),
            (
                SOUND,
                "Settings",
                "",
                "Sound, lights and screen.",
                lambda: app.visit("lib.screens.settings", True),
            ),
            (HOME, "Quit", "", "Back to the home menu.", lambda: app.replace("lib.screens.pause", "")),
        ]

    def _help(self) -> None:
        self.app.visit("lib.screens.help", self._help_file)

    def key(self, key: int) -> None:
        if key == START:
            self.app.pop()
        else:
            super().key(key)


SCREEN = Pause
