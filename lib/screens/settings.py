"""Settings."""

from __future__ import annotations

from lib.page import page
from lib import icons
from lib.kit import load_art
from lib.menu import Menu
from lib.sound import HAPPY
from lib.store import ANIMATION, BACKLIGHT, LIGHTS, SETTING_CHOICES, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.menu import Row


class Settings(Menu):
    name = "settings"

    def enter(self, in_game: bool = False) -> None:
        self._in_game = in_game
        page(self.group, "Settings", load_art("/lib/art/cards"), 1)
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

        return icon, label, values.split()[app.store.setting(which)], note, change

    def rows(self) -> list[Row]:
        push = self.app.push
        rows = [
            self._setting(SOUND, icons.SOUND, "Sound", "off soft medium loud", "Beeps and tunes."),
            self._setting(LIGHTS, icons.BULB, "Lights", "off low medium high", "They show whose turn it is."),
            self._setting(BACKLIGHT, icons.SCREEN, "Screen", "dim low medium full", "Dimmer lasts longer."),
            self._setting(ANIMATION, icons.DIE, "Animation", "off on", "Dice roll and cards turn."),
        ]
        if self._in_game:  # the rest would take over the lights, or restart the board
            return rows
        return rows + [
            (icons.PENCIL, "Names", "", "Who sits in each seat.", lambda: push("lib.screens.names")),
            (
                icons.YES,
                "Self-test",
                "",
                "Check the board in a minute.",
                lambda: push("lib.screens.self_test"),
            ),
            (icons.COMPUTER, "Connect to computer", "", "To update, or add gardens.", self._ask),
        ]

    def _ask(self) -> None:
        text = "The board restarts, and a computer on USB may then write to it. Your games stay saved."
        if self.app.store.journal.problem:
            text = "The board restarts for a computer on USB. Saving is off, so games in play will be lost."
        self.app.push("lib.screens.notice", "Connect to computer?", text, icons.COMPUTER, "restart")

    def resume(self, result: Any) -> None:
        if result:
            self.app.device.restart_for_computer()


SCREEN = Settings
