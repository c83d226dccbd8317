"""`Turns` and `Ending` as 1.0 had them, described by their own attributes and not by a manifest."""

from __future__ import annotations

from lib.legacy.games import describe, load
from lib.play import ending, turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Turns(turns.Turns):
    save_key = package = reopens_as = ""

    def enter(self, cursor: tuple[int, ...] = (), hint: bool = False) -> None:
        describe(self)
        self.reopens_as = self.package + ".play"
        super().enter(cursor, hint)

    def popups(self) -> tuple[str, ...]:
        return ()

    def hint_reason(self, action: int) -> str:
        self.mark_hinted()
        return str(load(self.package + ".hint").reason(self.match.state, action))

    def uncovered(self, result: Any = None) -> None:
        self.resume(result)

    def resume(self, result: Any) -> None:
        if isinstance(result, int):
            self.act(result)
        elif result == "hint":
            self.hint()
        else:
            self.refresh()


class Ending(ending.Ending):
    save_key = package = ""

    def enter(self) -> None:
        describe(self)
        super().enter()

    def uncovered(self, result: Any = None) -> None:
        self.resume(result)

    def resume(self, result: Any) -> None:
        pass
