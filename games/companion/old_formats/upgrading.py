"""Shown once, while the pads of an earlier release are copied."""

from __future__ import annotations

from games.companion.old_formats.pads import upgrade
from lib.languages import _
from lib.ui.page import message, page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App
    from lib.ui.screen import AnyRoute

_STEP_MS = 100


class Upgrading(Screen):
    name = "pad-upgrading"

    def __init__(self, app: App, wanted: AnyRoute) -> None:
        super().__init__(app)
        self._wanted = wanted

    def enter(self, *for_wanted: object) -> None:
        page(self.group, _("One moment"))
        message(self.group, _("Copying your scores to the new sheet..."), 5, 48, 25)
        self._args, self._steps = for_wanted, upgrade(self.app.store)
        self.app.after(0)

    def tick(self) -> None:
        for _step in self._steps:
            self.app.after(_STEP_MS)
            return
        self.app.go(self._wanted, *self._args)

    def uncovered(self) -> None:
        self.app.after(0)
