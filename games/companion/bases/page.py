"""A page with people, undo, and a second life in which it corrects a finished game.

Beyond what a Mode asks of its game, this wants `PAGES`, `totals()`, `winners()`, `label` and `lowest_wins`.
"""

from __future__ import annotations

from games.companion import routes, undo
from games.companion.bases.mode import Mode
from lib.core.sound import CLICK
from lib.people.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.screen import Route

    Kept = tuple[
        int, bytes, list[tuple[str, int]]
    ]  # a result's number, its game, and each seat's name and face

_IN_PLAY = -1
_TAKEN_BACK = (784, 30, 523, 50)


class Page(Mode):
    """Given a kept game, it shows that one instead. Then nothing is saved until `done`."""

    number = _IN_PLAY  # or else of the result that is being corrected
    names: list[str]
    faces: list[int]
    trail: bytes
    leaves: dict[str, bytes]  # that a late correction has changed

    def enter(self, kept: Kept | None = None) -> None:
        """The steps follow each other here, rather than call each other: the board's stack is small."""
        if kept:
            if not self._read_kept(kept):
                return
        else:
            super().enter()
            if not self.reopens:  # the game is damaged
                return
            self.take_seats()
            self._pick_up_the_trail()
        self.build()
        self.paint()

    def begin(self) -> None:
        pass

    def _pick_up_the_trail(self) -> None:
        key = self.manifest.key + "-undo"
        self.trail = b"" if self.is_late() else self.app.store.read(key, undo.checked)
        self.app.store.recent()  # read now: a save would ask the flash for it too deep in the stack
        self.game.page = self.page
        self._saved: bytes = self.game.pack()

    def _read_kept(self, kept: Kept) -> bool:
        self.number, saved, cast = kept
        try:
            self.read(saved)
            if len(cast) != self.game.players:
                raise ValueError
        except ValueError:
            self.app.go(routes.correct_totals, self.manifest.key, self.number)
            return False
        self.names, self.faces = [name for name, _ in cast], [face for _, face in cast]
        self._pick_up_the_trail()
        self._kept, self.leaves = self._saved, {}
        return True

    def open_unseen(self, page: str) -> None:
        """For a menu that has taken this page's place, and so knows that the game can be read."""
        self.page = page
        self.read(self.app.store.get(self.manifest.key))
        self.take_seats()
        self._pick_up_the_trail()

    def build(self) -> None:
        pass

    def paint(self) -> None:
        pass

    def route(self) -> Route[[]]:
        """The way back to this page."""
        return self.pages[self.page]

    def table(self) -> str:
        """Whose table the people sit at, as for `roster.read_table`."""
        return self.manifest.key

    def take_seats(self) -> None:
        seating = Seating(self.app.store, bytes(self.game.players), self.table())
        self.names, self.faces = seating.names, seating.faces

    def name_of(self, seat: int) -> str:
        return self.names[seat]

    def is_late(self) -> bool:
        return self.number != _IN_PLAY

    def save(self) -> None:
        """As a step that B takes back. What a held key does is one step."""
        saved, trail = self.game.pack(), self.trail
        before = self._saved
        if self.app.keys.repeats and self.can_undo_here():
            trail, before = undo.step_back(trail, before)
        self._write(saved, undo.extended(trail, self.game.PAGES.index(self.page), before, saved))

    def save_for_good(self) -> None:
        """After chance has had its say: nothing before it can be taken back."""
        self._write(self.game.pack(), b"")

    def _write(self, saved: bytes, trail: bytes) -> None:
        self._saved, self.trail = saved, trail
        if not self.is_late():
            self.store_game(saved)
            self.app.store.put(self.manifest.key + "-undo", trail)

    def store_game(self, saved: bytes) -> None:
        self.app.store.put_match(self.manifest.key, saved)

    def changed(self) -> None:
        self.save()
        self.paint()
        self.app.sound.play(CLICK)

    def turn_to(self, page: str) -> None:
        self.game.page = page
        self._write(self.game.pack(), self.trail)
        self.page = page
        self.app.go(self.route())

    def can_undo_here(self) -> bool:
        """Whether the latest step was taken on this page."""
        return bool(self.trail) and self.trail[0] == self.game.PAGES.index(self.page)

    def undo(self) -> None:
        """Take back the latest step, and show the page on which it was taken."""
        pages = self.game.PAGES
        page = pages[self.trail[0] % len(pages)]
        try:
            self.game = None  # the heap may not hold two
            trail, saved = undo.step_back(self.trail, self._saved)
            self.read(saved)
        except ValueError:  # a trail that does not belong to this game
            trail, saved = b"", self._saved
            self.read(saved)
        self._write(saved, trail)
        self.app.sound.play(_TAKEN_BACK)
        if page != self.page or len(self.names) != self.game.players:
            self.turn_to(page)
        else:
            self.undone()

    def undone(self) -> None:
        self.paint()

    def done(self, keep: bool) -> None:
        """End a late correction, and show its result."""
        key, game = self.manifest.key, self.game
        if keep and (self.leaves or self._saved != self._kept):
            self.app.go(routes.correcting, key, self.number, game.totals(), self._saved, self.leaves)
        else:
            self.app.go(routes.result_page, key, self.number)
