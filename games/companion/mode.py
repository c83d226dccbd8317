"""What the pages of all modes share: the saved game, going from page to page, and finishing.

A mode's game is a class that is made from its saved bytes, and raises ValueError on damaged ones. It has
`KEY`, `PACKAGE`, `PAGES` (the modules of its screens), `page` (the open one), `players` and `pack()`.
"""

from __future__ import annotations

from lib.screen import Screen
from lib.stack import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FINISH = "finish"


class Mode(Screen):
    """A subclass makes its picture in `build` and brings it up to date in `paint`."""

    model: Callable[[bytes], Any]
    page = "play"  # the one that Continue opens, which hands on to the page that was left open

    def enter(self) -> None:
        app, model = self.app, self.model
        key = model.KEY  # type: ignore[attr-defined]
        try:
            self.game = game = model(bytes(app.store.get(key)))
        except ValueError:
            app.store.put_match(key, b"")
            app.go("lib.screens.trouble", "match")
            return
        if self.page == "play" != game.page:
            app.go(game.PACKAGE + "." + game.page)
            return
        game.page = self.page
        self.reopens_as = game.PACKAGE + "." + self.page
        self.help = "/" + game.PACKAGE.replace(".", "/") + "/help.txt"
        load("lib.page")  # a question asked over this page would find no room to compile it
        self.build()
        self.paint()
        app.guard()

    def build(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        self.app.store.put_match(self.game.KEY, self.game.pack())

    def turn_to(self, page: str) -> None:
        self.game.page = page
        self.save()
        self.app.go(self.game.PACKAGE + "." + page)

    def more(self) -> None:
        self.app.push(self.game.PACKAGE + ".more", self)

    def resume(self, result: Any) -> None:
        """The result may be FINISH or a page."""
        if result == FINISH:
            self.app.store.offer(self.game.KEY, False)  # the figures stay, as mistakes are found late
            self.app.home()
        elif result:
            self.turn_to(result)
        else:
            self.paint()
            self.app.guard()
