"""What the pages of all modes share: the saved game, going from page to page, and finishing.

A mode's game is a class that is made from its saved bytes, and raises ValueError on damaged ones. It has
`page` (the name of the open one), `players` and `pack()`.
"""

from __future__ import annotations

from lib.play.in_play import InPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.ui.screen import Route

    Pages = dict[str, Route[[]]]  # by name, all but "play", which is the manifest's


class Mode(InPlay):
    """A subclass makes its picture in `build` and brings it up to date in `paint`."""

    model: Callable[[bytes], Any]
    pages: Pages
    page = "play"  # the one that Continue opens, which hands on to the page that was left open

    def read(self, saved: bytes | bytearray) -> None:
        self.game = self.model(bytes(saved))

    def begin(self) -> None:
        if self.page == "play" != self.game.page:
            self.app.go(self.pages[self.game.page])
            return
        self.game.page = self.page
        self.build()
        self.paint()

    def build(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        raise NotImplementedError

    def name_of(self, seat: int) -> str:
        return self.app.store.seat_name(seat)

    def save(self) -> None:
        self.app.store.put_match(self.manifest.key, self.game.pack())

    def turn_to(self, page: str) -> None:
        self.game.page = page
        self.save()
        if page == "play":
            self.app.play(self.manifest)
        else:
            self.app.go(self.pages[page])

    def finish(self) -> None:
        self.app.store.offer(self.manifest.key, False)  # the figures stay, as mistakes are found late
        self.app.home()

    def uncovered(self) -> None:
        self.paint()
