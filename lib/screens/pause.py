"""The pause menu."""

from __future__ import annotations

from lib.core.keys import START
from lib.screens import routes
from lib.ui.icons import HELP, HOME, NO, PLAY, SOUND, YES
from lib.ui.kit import load_art
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class Pause(Menu):
    """As a menu; START resumes too."""

    name = "pause"
    closing_key = START

    def enter(self, help_file: str) -> None:
        """Without a help file, this is the question whether to quit."""
        self._help_file = help_file
        if not help_file:
            self.name = "quit"
        game = self.app.playing
        page(self.group, "Paused" if help_file else "Quit?", load_art(game.icon()) if game else None)
        self.build()

    def rows(self) -> list[Row]:
        app = self.app
        if not self._help_file:
            kept = "Kept until you switch off." if app.store.journal.problem else "Your game stays saved."
            return [command(YES, "Yes, quit", kept, app.home), command(NO, "No, play on", kept, app.pop)]
        return [
            command(PLAY, "Resume", "Back to the game.", app.pop),
            command(HELP, "How to play", "The rules in a few pages.", self._help),
            command(
                SOUND, "Settings", "Sound, lights and screen.", lambda: app.replace(routes.settings, True)
            ),
            command(HOME, "Quit", "Back to the home menu.", lambda: app.replace(routes.pause, "")),
        ]

    def _help(self) -> None:
        self.app.replace(routes.help_pages, self._help_file)
