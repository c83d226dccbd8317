"""`Setup` and `Notice` as 1.0 had them."""

from __future__ import annotations

from lib.core.keys import A
from lib.legacy.games import describe
from lib.play import setup
from lib.screens import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Setup(setup.Setup):
    save_key = package = title = ""
    min_players = max_players = 0
    options = b""

    reopens = False

    def enter(self) -> None:  # type: ignore[override]
        describe(self)
        self.manifest.players, self.manifest.options = (self.min_players, self.max_players), (self.options,)
        super().enter()

    def start(self) -> None:
        self.resume(True)

    def uncovered(self, result: Any = None) -> None:
        self.resume(result)

    def resume(self, result: Any) -> None:
        if result is True:
            super().start()
        else:
            super().uncovered()


class Notice(dialogs.Notice):
    """Given `yes`, it asks: A then returns True, and B None."""

    def enter(self, title: str, text: str, icon: int, yes: str = "") -> None:
        super().enter(title, text, icon)
        self._asks = bool(yes)
        if yes:
            self.legend = f"[A]yes, {yes} [B]no"

    def key(self, key: int) -> None:
        if key == A and self._asks:
            self.app.pop(True)
        else:
            super().key(key)
