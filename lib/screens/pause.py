"""The pause menu."""

from __future__ import annotations

from lib.core.keys import START
from lib.languages import _
from lib.results.last_game import last_log
from lib.screens import routes
from lib.ui.icons import CROWN, HELP, HOME, PLAY, SOUND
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
        self._help_file, game = help_file, self.app.playing
        page(self.group, _("Paused"), load_art(game.icon()) if game else None)
        self.build()

    def rows(self) -> list[Row]:
        app, game = self.app, self.app.playing
        kept = _("Kept until you switch off.") if app.store.journal.problem else _("Your game stays saved.")
        rows = [
            command(PLAY, _("Resume"), _("Back to the game."), app.pop),
            command(HELP, _("How to play"), _("The rules in a few pages."), self._help),
            command(
                SOUND,
                _("Settings"),
                _("Sound, lights and screen."),
                lambda: app.replace(routes.settings, True),
            ),
        ]
        if game and game.rules and (scores := game.scores) and last_log(app.store, game.key):
            rows.append(command(CROWN, _("Last game"), _("See its scores again."), lambda: app.go(scores)))
        return rows + [command(HOME, _("Quit"), kept, app.home)]

    def _help(self) -> None:
        self.app.replace(routes.help_pages, self._help_file)
