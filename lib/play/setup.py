"""The set-up of a game that the device plays: who sits where, and the game's own options."""

from __future__ import annotations

from lib.match import BEST, HINTED, HUMAN, new_log, read_setup
from lib.play.new_game import NewGame
from lib.play.seats import seat_name
from lib.saves.results import last_log
from lib.ui.icons import BOT, SEAT
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row

_KINDS = ("person", "easy bot", "steady bot", "best bot")
_KIND_NOTES = (
    "A person, or a bot?",
    "A small child can beat it.",
    "It makes few mistakes.",
    "It does all it can to win.",
)


class Setup(NewGame):
    """Opens on the choices of the last game. A subclass adds its own before and after the seats."""

    options: bytes
    flags = 0
    _left_seats: list[int] = []

    def recall(self) -> None:
        seats, self.options, self.flags = self.app.store.read(self.manifest.key + "-setup", self._parse)
        self.seats, self.players = list(seats), len(seats)

    def _parse(self, log: bytes) -> tuple[bytes, bytes, int]:
        manifest = self.manifest
        if not log:  # a first game
            return bytes(min(max(2, manifest.players[0]), manifest.players[1])), manifest.options[0], 0
        seats, options, _ = read_setup(log)
        manifest.load_rules()(len(seats), options)
        return seats, options, log[0] & ~HINTED

    def option_rows(self) -> list[Row]:
        return []

    def late_rows(self) -> list[Row]:
        return []

    def choices(self) -> list[Row]:
        return self.option_rows() + [self._seat_row(seat) for seat in range(self.players)] + self.late_rows()

    def _seat_row(self, seat: int) -> Row:
        def change(step: int) -> None:
            self.seats[seat] = (self.seats[seat] + step) % (BEST + 1)

        kind = self.seats[seat]
        name = seat_name(self.app.store, seat, kind)
        return choice(BOT if kind else SEAT + seat, name, _KINDS[kind], _KIND_NOTES[kind], change)

    def change_players(self, step: int) -> None:
        """A seat that comes back is of the kind that it was."""
        super().change_players(step)
        every = self.seats + self._left_seats + [HUMAN] * self.players
        self.seats, self._left_seats = every[: self.players], every[self.players : self.manifest.players[1]]

    def is_unfinished(self) -> bool:
        return bool(self.app.store.get(self.manifest.key))

    def has_last_game(self) -> bool:
        return bool(last_log(self.app.store, self.manifest.key))

    def show_last_game(self) -> None:
        self.app.go(self.manifest.scores or self.manifest.setup)

    def start(self) -> None:
        log = new_log(bytes(self.seats), self.options, self.flags)
        self.app.store.put(self.manifest.key + "-setup", log)
        self.app.store.put(self.manifest.key, log)
        self.carry_on()
