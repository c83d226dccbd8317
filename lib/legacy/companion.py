"""The companion's base classes of 1.0: pages are modules, and a popup's result arrives in `resume`."""

from __future__ import annotations

from games.companion.bases import mode, more, result, table_setup
from lib.legacy.games import manifest_of, route_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FINISH = "finish"


class _OldPage:
    def enter(self: Any) -> None:
        package = self.model.PACKAGE
        self.manifest = manifest_of(self.model.KEY, "", package, False)
        self.pages = {page: route_to(f"{package}.{page}") for page in self.model.PAGES}
        mode.Mode.enter(self)

    def more(self: Any) -> None:
        self.app.push(route_to(self.model.PACKAGE + ".more"), self)

    def uncovered(self: Any, answer: Any = None) -> None:
        self.resume(answer)

    def resume(self: Any, answer: Any) -> None:
        if answer == FINISH:
            self.finish()
        elif answer:
            self.turn_to(answer)
        else:
            self.paint()


class Mode(_OldPage, mode.Mode):
    pass


class Result(_OldPage, result.Result):
    pass


class More(more.More):
    def uncovered(self, answer: Any = None) -> None:
        self.resume(answer)

    def resume(self, answer: Any) -> None:
        self.update()


class NewGame(table_setup.TableSetup):
    save_key = package = title = icon = ""
    min_players = max_players = 0

    def enter(self, *bookmark: Any, **_: Any) -> None:
        self.manifest = manifest_of(self.save_key, self.title, self.package, False, self.icon)
        self.manifest.players = self.min_players, self.max_players
        super().enter(*bookmark)
