"""The set-up of a game that the device plays: who sits where, and the game's own options."""

from __future__ import annotations

from lib.core.keys import A
from lib.match import BEST, HINTED, HUMAN, new_log, read_setup
from lib.people import routes
from lib.people.roster import sit_down
from lib.people.seating import Seating
from lib.play.new_game import NewGame
from lib.results.last_game import last_log
from lib.route import route
from lib.ui.icons import BULB, SEAT
from lib.ui.menu import FACE, choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row

_KINDS = ("person", "easy bot", "steady bot", "best bot")
_SEAT_KEYS = "[A]who? [<>]bot [^]move [B]back"
_KIND_NOTES = (
    "A picks who sits here.",
    "A beginner can beat it.",
    "It makes few mistakes.",
    "It does all it can to win.",
)


class Setup(NewGame):
    """Opens on the choices of the last game. A subclass adds its own before and after the seats."""

    options: bytes
    flags = 0
    _left_seats: list[int] = []
    reopens = True

    def enter(self, choices: bytes = b"", row: int = 0) -> None:
        """After a visit, the arguments are the bookmark."""
        self._choices, self.index = choices, row
        self._seating = Seating(self.app.store, b"")
        super().enter()

    def uncovered(self) -> None:
        self._seating = Seating(self.app.store, b"")
        super().uncovered()

    def bookmark(self) -> tuple[bytes, int]:
        return new_log(bytes(self.seats), self.options, self.flags), self.index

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

    def extra_rows(self) -> list[Row]:
        """Other ways to play, which come right after the seats."""
        return []

    def late_rows(self) -> list[Row]:
        return []

    def choices(self) -> list[Row]:
        seating, lesson, rows = self._seating, self.manifest.lesson, self.option_rows()
        seating.change_kinds(bytes(self.seats))
        self._first_seat = len(rows) + 2 + (self.is_unfinished() or self.has_last_game())
        rows += [
            self._seat_row(seat, seating.names[seat], seating.faces[seat]) for seat in range(self.players)
        ]
        rows += self.extra_rows()
        if lesson:
            rows.append(
                command(BULB, "First lesson", "Learn it by playing.", lambda: self.app.visit(lesson, False))
            )
        return rows + self.late_rows()

    def _seat_row(self, seat: int, name: str, face: int) -> Row:
        def change(step: int) -> None:
            self.seats[seat] = (self.seats[seat] + step) % (BEST + 1)

        kind = self.seats[seat]
        return choice(SEAT + seat + FACE * face, name, _KINDS[kind], _KIND_NOTES[kind], change)

    def key(self, key: int) -> None:
        seat = self.index - self._first_seat
        if key == A and 0 <= seat < self.players:
            self.app.push(routes.picker, seat, self.seats[seat], lambda kind: self._seat(seat, kind))
        else:
            super().key(key)

    def _seat(self, seat: int, kind: int) -> None:
        self.seats[seat] = kind
        self.uncovered()

    def legend_of_row(self) -> str:
        return _SEAT_KEYS if 0 <= self.index - self._first_seat < self.players else super().legend_of_row()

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
        sit_down(store, key)
        store.put(key, log)
        self.carry_on()
        if is_first and self.manifest.lesson and HUMAN in self.seats:
            self.app.go(route("lib.screens.lesson_offer.LessonOffer"), self.manifest)
