"""The set-up of a mode: who sits where, and the way back to its last game."""

from __future__ import annotations

from games.companion import routes
from lib.core.keys import B
from lib.people.roster import sit_down
from lib.people.seating import Seating
from lib.play.new_game import NewGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row

_PEEKED_BYTES = 8  # of the game in play


class TableSetup(NewGame):
    """Opens on the choices of the last game, of which the first byte is the number of players."""

    start_note, last_note = "Get the box out first!", "Look again, or correct it."
    players_note = "at the table"
    help_label, help_note = "How to use it", "The buttons in a few pages."

    _choices = b""

    def enter(self, choices: bytes = b"", row: int = 0) -> None:
        """A set-up that `reopens` makes way for the help and the people, and gets its bookmark back."""
        store, key = self.app.store, self.manifest.key
        self._choices, self.index = choices, row
        # The save is read here, because the rows are made too deep in the board's small stack for that.
        self._results = self._count_results()
        self._is_unfinished, self.saved = key in store.recent(), bytes(store.get(key)[:_PEEKED_BYTES])
        self._look_round()
        super().enter()

    def _look_round(self) -> None:
        self.seating = Seating(self.app.store, bytes(self.manifest.players[1]))

    def uncovered(self) -> None:
        self._look_round()
        super().uncovered()

    def bookmark(self) -> tuple[bytes, int]:
        return bytes((self.players,)) + self.own_choices(), self.index

    def own_choices(self) -> bytes:
        """What is remembered after the number of players."""
        return b""

    def last_choices(self) -> bytes:
        store, key = self.app.store, self.manifest.key
        return self._choices or bytes(store.get(key + "-setup") or self.saved[:1])

    def recall(self) -> None:
        saved, (fewest, most) = self.last_choices(), self.manifest.players
        if saved and fewest <= saved[0] <= most:
            self.players = saved[0]
        self.change_players(0)

    def _count_results(self) -> int:
        from lib.results.history import History

        return History(self.app.store).counts.get(self.manifest.key, 0)

    def choices(self) -> list[Row]:
        return self.seat_rows(self.seating)

    def is_unfinished(self) -> bool:
        return self._is_unfinished

    def is_left_over(self) -> bool:
        """Whether a game was taken off Continue without going into the results, as in release 1.0."""
        return bool(self.saved)

    def has_last_game(self) -> bool:
        return self._results > 0 or self.is_left_over()

    def at_stake(self) -> str:
        return super().at_stake() or ("The figures of the last game" if self.is_left_over() else "")

    def show_last_game(self) -> None:
        if self.is_left_over():
            self.carry_on()
        else:
            self.app.visit(routes.result_page, self.manifest.key, self._results - 1)

    def key(self, key: int) -> None:
        if key == B:
            self.go_back()
        else:
            super().key(key)

    def go_back(self) -> None:
        self.app.pop()

    def lay_out(self, game: bytes) -> None:
        """Save a fresh game for the people at the table."""
        store, key = self.app.store, self.manifest.key
        store.put(key + "-setup", self.bookmark()[0])
        store.put(key + "-undo", b"")
        sit_down(store, key)
        store.put_match(key, game)
