"""What the firmware says when something is wrong, and what can be done about it."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.languages import _
from lib.saves import DAMAGED, FAILED, FULL, NEWER, NO_FILES, READ_ONLY
from lib.screens.dialogs import draw_notice
from lib.ui.icons import COMPUTER, DIE, NO, NO_SAVE
from lib.ui.screen import Screen

_OFF = _("Saving is off")
_LET_GO = _("Let go of SELECT. Copy files to CIRCUITPY now. To save again, eject it, then switch off and on.")
TROUBLES = {
    "generator": (
        _("The dice are stuck"),
        _("The chip's random numbers failed their check. Your game is safe. Try again."),
        DIE,
    ),
    "crash": (
        _("Oops, that went wrong"),
        _("Sorry! Games are saved as you play, so choose Continue to carry on."),
        NO,
    ),
    "match": (_("Cannot continue"), _("This saved game is damaged and cannot be replayed."), NO),
    DAMAGED: (
        _OFF,
        _("The damaged save stays as it is. To mend it, use Connect to computer in Settings."),
        NO_SAVE,
    ),
    NO_FILES: (
        _OFF,
        _("The drive has no room made for saving. To be asked again, switch off and on."),
        NO_SAVE,
    ),
    READ_ONLY: (
        _OFF,
        _("A computer may copy files to CIRCUITPY now. To save again, eject it, then switch off and on."),
        COMPUTER,
    ),
    FULL: (
        _OFF,
        _("The drive is full. To save again, use Connect to computer in Settings and delete some files."),
        NO_SAVE,
    ),
    FAILED: (
        _OFF,
        _("The drive does not keep what is written. To try saving again, switch off and on."),
        NO_SAVE,
    ),
    NEWER: (
        _OFF,
        _(
            "The save is from a newer Pocket Garden and stays untouched. "
            "Connect to computer, in Settings, to update."
        ),
        NO_SAVE,
    ),
}
_WITHOUT_USB: dict[str | int, str] = {
    DAMAGED: _("The damaged save stays as it is. To mend it, load a copy that you have kept."),
    FULL: _("The save is full. To save again, start anew and delete some paused games."),
    FAILED: _("This device has no room for the save, or does not allow it. Games last until you leave."),
    NEWER: _("The save is from a newer Pocket Garden and stays untouched. Update to open it."),
}


class Trouble(Screen):
    """A or B goes on."""

    name = "trouble"
    legend = _("[A]OK")

    def enter(self, which: str | int) -> None:
        title, text, icon = TROUBLES[which]
        if which == READ_ONLY and self.app.device.started_with_select:
            text = _LET_GO
        elif "usb" in self.app.device.lacks:
            text = _WITHOUT_USB.get(which, text)
        draw_notice(self.group, title, text, icon)
        if which == READ_ONLY:
            # Only while this screen is up: a reload in the middle of an unsaved game would end it.
            self.app.device.reload_on_change(True)
        if which == "generator":
            self.legend = _("[A]back, to try again [B]home")
        elif isinstance(which, int):
            self.legend = _("[A]play without saving")
        self._which = which

    def key(self, key: int) -> None:
        if key == B and self._which == "generator":
            self.app.home()
        elif key in (A, B):
            self.app.device.reload_on_change(False)
            self.app.pop()
