"""A page is a screen that a mode's save can name, so that Continue comes back to it.

A mode's game is a class that is made from its saved bytes, and raises ValueError on damaged ones. It has
`page` (the name of the open one), `players` and `pack()`.
"""

from __future__ import annotations

from games.companion import routes
from games.companion.parts.leaves import read_leaves
from lib.people.seating import Seating
from lib.play.in_play import InPlay
from lib.ui.kit import FACE_ART, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from games.companion.parts.kept import KeptGame
    from lib.ui.screen import Route

    Pages = dict[str, Route[[]]]  # by name; "play" is opened by the manifest

FACES = load_art(FACE_ART)  # which every page shows


class Mode(InPlay):
    """The base of every page. A subclass makes its picture in `build` and brings it up to date in `paint`."""

    model: Callable[..., Any]
    pages: Pages
    page = "play"
    kept: KeptGame | None = None  # the finished game that it corrects, in place of the one in play

    def enter(self, number: int | None = None) -> None:
        """With a result's number, the page corrects that game, and saves nothing until `kept.close`."""
        if number is None:
            super().enter()
            return
        from games.companion.parts.kept import KeptGame

        try:
            self.kept = KeptGame(self.app, self.manifest, number, self.model)
        except ValueError:
            self.app.go(routes.correct_totals, self.manifest, number)
            return
        self.game = self.kept.game
        self._show(self.kept.names, self.kept.faces)

    def read(self, saved: bytes | bytearray) -> None:
        self.game = self.model(bytes(saved), *read_leaves(self.app.store, self.manifest.entry))

    def begin(self) -> None:
        if self.page == "play" != self.game.page:
            self.app.go(self.pages[self.game.page])
            return
        table = Seating(self.app.store, bytes(self.game.players), self.manifest.key)
        self._show(table.names, table.faces)

    def _show(self, names: list[str], faces: list[int]) -> None:
        self.names, self.faces, self.game.page = names, faces, self.page
        self.build()
        self.paint()

    def build(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        raise NotImplementedError

    def name_of(self, seat: int) -> str:
        """At the table that was last set up, for a mode that seats nobody itself."""
        return Seating(self.app.store, bytes(seat + 1)).names[seat]

    def save(self) -> None:
        if not self.kept:
            self.app.store.put_match(self.manifest.key, self.game.pack())

    def turn_to(self, page: str) -> None:
        self.game.page = page
        self.save()
        if page == "play":
            self.app.play(self.manifest)
        else:
            self.app.go(self.pages[page])

    def finish(self) -> None:
        """Take the game off Continue without a result. Its figures stay, as mistakes are found late."""
        self.app.store.offer(self.manifest.key, False)
        self.app.home()

    def uncovered(self) -> None:
        self.paint()
