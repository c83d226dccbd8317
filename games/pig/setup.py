"""The set-up of Pig."""

from __future__ import annotations

from games.pig import MANIFEST
from lib.play.setup import Setup
from lib.ui.icons import CROWN
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class PigSetup(Setup):
    name = "pig-setup"
    manifest = MANIFEST

    def option_rows(self) -> list[Row]:
        return [choice(CROWN, "Target", self.options[0], "The score that wins.", self._change_target)]

    def _change_target(self, step: int) -> None:
        targets = MANIFEST.options
        at = targets.index(self.options) if self.options in targets else 0
        self.options = targets[(at + step) % len(targets)]
