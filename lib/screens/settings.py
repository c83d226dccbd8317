"""Settings."""

from __future__ import annotations

from lib.core.sound import HAPPY
from lib.languages import _, pgettext, spoken
from lib.languages.choice import choose_language, codes
from lib.people import routes as people_routes
from lib.route import route
from lib.saves.store import ANIMATION, BACKLIGHT, LIGHTS, SETTING_CHOICES, SOUND
from lib.screens import routes
from lib.ui import icons
from lib.ui.kit import load_art
from lib.ui.menu import Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class Settings(Menu):
    name = "settings"

    def enter(self, in_game: bool = False, index: int = 0) -> None:
        self._in_game, self.index = in_game, index
        page(self.group, _("Settings"), load_art("/lib/art/cards"), 1)
        self.build()

    def _setting(self, which: int, icon: int, label: str, values: str, note: str) -> Row:
        app = self.app

        def change(step: int) -> None:
            app.store.change_setting(which, (app.store.setting(which) + step) % SETTING_CHOICES[which])
            app.power.light_up()
            if which == SOUND:
                app.sound.play(HAPPY)
            elif which == LIGHTS and not self._in_game:
                app.lights.turn(1, 4)

        return choice(icon, label, values.split("|")[app.store.setting(which)], note, change)

    def _language(self) -> Row:
        """Its globe, its value and its note are for those who cannot read the present language."""

        def change(step: int) -> None:
            known = codes()
            choose_language(self.app.store, known[(known.index(spoken()) + step) % len(known)])
            self.app.replace_all(routes.settings, self._in_game, self.index)

        own_name = pgettext("this language's own name", "English")
        return choice(icons.GLOBE, _("Language"), own_name, _("Language, Sprache, Idioma"), change)

    def rows(self) -> list[Row]:
        push, lacks = self.app.push, self.app.device.lacks
        rows = [
            self._setting(SOUND, icons.SOUND, _("Sound"), _("off|soft|medium|loud"), _("Beeps and tunes.")),
            self._setting(
                LIGHTS, icons.BULB, _("Lights"), _("off|low|medium|high"), _("They show whose turn it is.")
            ),
            self._setting(
                BACKLIGHT, icons.SCREEN, _("Screen"), _("dim|low|medium|full"), _("Dimmer lasts longer.")
            ),
            self._setting(ANIMATION, icons.DIE, _("Animation"), _("off|on"), _("Dice roll and cards turn.")),
            self._language(),
        ]
        if "backlight" in lacks:
            del rows[BACKLIGHT]
        if self._in_game:  # the rest would take over the lights, or restart the board
            return rows
        rows += [
            command(
                icons.PEOPLE, _("People"), _("Names, faces and stickers."), lambda: push(people_routes.names)
            ),
            command(
                icons.YES,
                _("Self-test"),
                _("Check the board in a minute."),
                lambda: push(route("lib.screens.self_test.SelfTest")),
            ),
            command(icons.BIN, _("Erase everything"), _("Make it a new device."), self._ask_to_erase),
        ]
        if "usb" not in lacks:
            rows.append(
                command(icons.COMPUTER, _("Connect to computer"), _("To update, or add gardens."), self._ask)
            )
        return rows

    def _ask_to_erase(self) -> None:
        if problem := self.app.store.journal.problem:
            self.app.push(routes.trouble, problem)
        else:
            text = _(
                "All games, results, best scores, own gardens, people and settings will be gone for good."
            )
            self.app.push(routes.loss, _("Erase everything?"), text, _("erase all"), self._erase)

    def _erase(self) -> None:
        self.app.go(routes.erasing)

    def _ask(self) -> None:
        """A child who tapped through this would play on unsaved, so it counts as a loss."""
        text = _(
            "A computer on USB may then write to the board. Nothing new is saved until you switch off and on."
        )
        if self.app.store.journal.problem:
            text = _(
                "The board restarts for a computer on USB. Saving is off, so games in play will be lost."
            )
        restart = self.app.device.restart_for_computer
        self.app.push(routes.loss, _("Connect to computer?"), text, _("restart"), restart)
