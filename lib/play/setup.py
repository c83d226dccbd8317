"""The set-up of a game that the device plays: who sits where, and the game's own options."""

from __future__ import annotations

from lib.match import BEST, HINTED, HUMAN, new_log, read_setup
from lib.people.roster import read_table
from lib.people.seating import Seating
from lib.play.new_game import NewGame
from lib.saves.results import last_log
from lib.ui.icons import BOT, BULB, SEAT
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.screens.lesson_offer import LessonOffer
    from lib.ui.menu import Row

_KINDS = ("person", "easy bot", "steady bot", "best bot")
_KIND_NOTES = (
    "A person, or a bot?",
    "A small child can beat it.",
    "It makes few mistakes.",
    "It does all it can to win.",
)


def _lesson_offer() -> type[LessonOffer]:

    from lib.screens.lesson_offer import LessonOffer

    return LessonOffer


class Setup(NewGame):
    """Opens on the choices of the last game. A subclass adds its own before and after the seats."""

    options: bytes
    flags = 0
    _left_seats: list[int] = []
    reopens = True

    def enter(self, choices: bytes = b"", row: int = 0, result: object = None) -> None:
        """After a visit, the arguments are the bookmark and what the visit has to say."""
        self._choices, self.index = choices, row
        super().enter()
        if result is not None:
            self.visited(result)
            self.update()

    def bookmark(self) -> tuple[bytes, int]:
        return new_log(bytes(self.seats), self.options, self.flags), self.index

    def visited(self, result: Any) -> None:
        """A screen that was opened with `app.visit` has closed with this result."""

    def recall(self) -> None:
        read, key = self.app.store.read, self.manifest.key + "-setup"
        seats, self.options, self.flags = (
            self._parse(self._choices) if self._choices else read(key, self._parse)
        )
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
        store, lesson = self.app.store, self.manifest.lesson
        names = Seating(store, bytes(self.seats)).names
        rows = self.option_rows() + [self._seat_row(seat, name) for seat, name in enumerate(names)]
        if lesson:
            rows.append(
                command(BULB, "First lesson", "Learn it by playing.", lambda: self.app.visit(lesson, False))
            )
        return rows + self.late_rows()

    def _seat_row(self, seat: int, name: str) -> Row:
        def change(step: int) -> None:
            self.seats[seat] = (self.seats[seat] + step) % (BEST + 1)

        kind = self.seats[seat]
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
        store, key = self.app.store, self.manifest.key
        is_first = not (store.get(key + "-setup") or store.get(key))
        log = self.bookmark()[0]
        store.put(key + "-setup", log)
        store.put(key + "-table", read_table(store))
        store.put(key, log)
        self.carry_on()
        if is_first and self.manifest.lesson and HUMAN in self.seats:
            self.app.go(_lesson_offer, self.manifest)
