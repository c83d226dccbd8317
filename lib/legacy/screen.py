"""`Screen` and `Menu` as 1.0 had them: a popup's result arrives in `resume`."""

from __future__ import annotations

from lib.ui import menu, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Screen(screen.Screen):
    reopens_as = ""

    @property
    def reopens(self) -> bool:  # type: ignore[override]
        return bool(self.reopens_as)

    def uncovered(self, result: Any = None) -> None:
        self.resume(result)

    def resume(self, result: Any) -> None:
        pass


class Menu(menu.Menu):
    def uncovered(self, result: Any = None) -> None:
        self.resume(result)

    def resume(self, result: Any) -> None:
        self.update()
