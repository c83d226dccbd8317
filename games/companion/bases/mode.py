"""A page is a screen that a mode's save can name, so that Continue comes back to it.

A mode's game is a class that is made from its saved bytes, and raises ValueError on damaged ones. It has
`page` (the name of the open one), `players` and `pack()`.
"""

from __future__ import annotations

from games.companion import routes
from games.companion.parts.storing import kept_game, read_game
from lib.core.keys import SELECT, B
from lib.languages import _
from lib.people.seating import Seating
from lib.play.in_play import InPlay
from lib.screens.routes import result_page
from lib.ui.kit import FACE_ART, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.ui.screen import Route

FACES = load_art(FACE_ART)  # which every page shows
TAKEN_BACK = (784, 30, 523, 50)  # a tune


class Mode(InPlay):
    """The base of every page. A subclass makes its picture in `build` and brings it up to date in `paint`."""

    game: Any
    model: Callable[..., Any]
    pages: dict[str, Route[[]]]  # those that it turns to; "play" is opened by the manifest
    page = "play"
    number: int | None = None  # of the result that it corrects, in place of the game in play
    is_armed = False  # closing a screen never undoes: B waits until some other key has been pressed
    remark = ""  # about the latest press

    def enter(self, number: int | None = None) -> None:
        """With a result's number, the page corrects that game, and saves nothing until `close_result`."""
        self.number = number
        if number is None:
            super().enter()
            return
        try:
            self._open_result(number)
        except ValueError:  # its figures are gone, or damaged
            self.app.go(routes.correct_totals, self.manifest, number)

    def _open_result(self, number: int) -> None:
        from lib.people.cast import Cast
        from lib.results.result_book import ResultBook

        store = self.app.store
        result, saved = (
            ResultBook(store).get(self.manifest.key, number),
            kept_game(store, self.manifest, number),
        )
        self.game = game = self.model(*saved) if saved else None
        if not (result and game and len(result.who) <= game.players):
            raise ValueError("not kept")
        result.who += bytes(game.players - len(result.who))  # format 2 left out the seats that had left
        cast = Cast(store).of(result)
        self.open([name for name, _face in cast], [face for _name, face in cast])

    def read(self, saved: bytes | bytearray) -> None:
        self.game = self.model(bytes(saved), *read_game(self.app.store, self.manifest.entry)[1:])

    def begin(self) -> None:
        if self.page == "play" != self.game.page:
            self.app.go(self.pages[self.game.page])
            return
        table = Seating(self.app.store, bytes(self.game.players), self.manifest.key)
        self.open(table.names, table.faces)

    def open(self, names: list[str], faces: list[int]) -> None:
        self.names, self.faces, self.game.page = names, faces, self.page
        self.build()
        self.paint()

    def build(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        raise NotImplementedError

    def uncovered(self) -> None:
        self.is_armed = False
        self.paint()

    def name_of(self, seat: int) -> str:
        """At the table that was last set up, for a mode that seats nobody itself."""
        return Seating(self.app.store, bytes(seat + 1)).names[seat]

    def corrects(self) -> bool:
        return self.number is not None

    def note(self, usual: str) -> str:
        """The remark, once, and otherwise the usual."""
        remark, self.remark = self.remark, ""
        return remark or usual

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        """Take the last thing back, and say what it was."""

    def b_undoes(self) -> bool:
        return self.is_armed and self.can_undo()

    def show_more(self) -> None:
        """Open the menu above the page."""

    def takes(self, key: int, no_undo: str = "") -> bool:
        """Answers SELECT and B, as all pages with a menu do. Returns whether it was one of these."""
        if key == SELECT:
            self.is_armed = False
            self.show_more()
        elif key != B:
            self.is_armed = True
        elif self.b_undoes():
            self.undo()
        else:
            self.remark = _("[SELECT] has Undo.") if self.can_undo() else no_undo or _("Nothing to undo.")
            self.paint()
        return key in (SELECT, B)

    def save(self) -> None:
        if not self.corrects():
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

    def close_result(self, corrected: list[bytes]) -> None:
        """Show the result, which first takes the figures of the corrected game if there are any pieces."""
        game, number = self.game, self.number or 0
        if corrected:
            self.app.go(routes.corrected, self.manifest, number, game.totals(), game.winners(), corrected)
        else:
            self.app.go(result_page, self.manifest.key, number)
