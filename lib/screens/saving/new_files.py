"""Asks before the board makes the save's files, and then makes them."""

from __future__ import annotations

import os

from lib.core.keys import A, B
from lib.languages import _
from lib.saves import FULL
from lib.saves.making import make_files, missing_bytes
from lib.screens.dialogs import draw_notice
from lib.ui.colours import GREEN, WHITE
from lib.ui.icons import NO_SAVE
from lib.ui.kit import drop, layer, panel, rect
from lib.ui.page import message, page
from lib.ui.screen import Screen

_BAR = 136


class NewFiles(Screen):
    """A makes them, and B plays without saving."""

    name = "trouble"
    legend = _("[A]make room [B]don't save")
    _is_working = False

    def enter(self) -> None:
        journal, drive = self.app.store.journal, os.statvfs("/")
        if missing_bytes(journal) > drive[1] * drive[3]:
            journal.problem = FULL
            self.app.pop()
        text = _(
            "Switching off while it works can wipe the drive. Or use pocket-garden deploy, which is safe."
        )
        draw_notice(layer(self.group), _("Make room to save?"), text, NO_SAVE)

    def key(self, key: int) -> None:
        if self._is_working:
            return
        if key == A:
            self._begin()
        elif key == B:
            self.app.pop()

    def _begin(self) -> None:
        drop(self.group)
        page(self.group, _("Making room"))
        message(self.group, _("Keep it switched on."), 5, 46, 25)
        panel(self.group, WHITE, 10, 68, _BAR + 4, 12)
        layer(self.group)
        self.legend, self._is_working = "", True
        self._steps = make_files(self.app.store.journal)
        self.app.after(0)

    def tick(self) -> None:
        for hundredths in self._steps:
            drop(self.group)
            rect(layer(self.group), GREEN, 12, 70, max(1, _BAR * hundredths // 100), 8)
            self.app.after(0)
            return
        self.app.pop()
