"""What the set-up screens of all games share: continuing, starting, and who sits where."""

from __future__ import annotations

from lib.page import page
from lib.icons import BOT, CROWN, HELP, NEXT, PEOPLE, PLAY, SEAT
from lib.kit import load_art
from lib.match import BEST, HUMAN, new_log, read_setup
from lib.menu import Menu
from lib.results import last_log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.menu import Row

_KINDS = ("person", "easy bot", "steady bot", "best bot")
_KIND_NOTES = (
    "A person, or a bot?",
    "A small child can beat it.",
    "It makes few mistakes.",
    "It does all it can to win.",
)


class Setup(Menu):
    """Opens on the choices of the last game. A subclass adds its own before and after the seats."""

    save_key = package = title = ""
    rules: Callable[[int, bytes], Any]
    min_players = max_players = 0
    options = b""
    flags = 0

    def enter(self) -> None:
        self.seats = [HUMAN, HUMAN]
        last = self.app.store.get(self.save_key + "-setup")
        try:
            seats, options, _ = read_setup(last)
            self.rules(len(seats), options)
            self.seats, self.options, self.flags = list(seats), options, last[0]
        except ValueError:
            pass  # a first game: keep the defaults
        self.folder = "/" + self.package.replace(".", "/")
        page(self.group, self.title, load_art(self.folder + "/art/icon"))
        self.build()

    def option_rows(self) -> list[Row]:
        raise NotImplementedError

    def late_rows(self) -> list[Row]:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        if self.app.store.get(self.save_key):
            rows.append((NEXT, "Continue", "", "Back to the unfinished game.", self._continue))
        rows.append((PLAY, "New game", "", "Play with the choices below.", self._ask))
        if len(rows) == 1 and last_log(self.app.store, self.save_key):
            rows.append(
                (
                    CROWN,
                    "Last game",
                    "",
                    "See its scores again.",
                    lambda: self.app.go(self.package + ".scores"),
                )
            )
        count = f"{self.min_players} to {self.max_players}, people or bots."
        rows.append((PEOPLE, "Players", str(len(self.seats)), count, self._change_players))
        rows += self.option_rows()
        for seat in range(len(self.seats)):
            rows.append(self._seat_row(seat))
        rows += self.late_rows()
        rows.append((HELP, "How to play", "", "The rules in a few pages.", self._help))
        return rows

    def _seat_row(self, seat: int) -> Row:
        def change(step: int) -> None:
            self.seats[seat] = (self.seats[seat] + step) % (BEST + 1)

        kind = self.seats[seat]
        name = f"Bot {seat + 1}" if kind else self.app.store.seat_name(seat)
        return BOT if kind else SEAT + seat, name, _KINDS[kind], _KIND_NOTES[kind], change

    def _change_players(self, step: int) -> None:
        choices = self.max_players - self.min_players + 1
        players = self.min_players + (len(self.seats) - self.min_players + step) % choices
        self.seats = (self.seats + [HUMAN] * players)[:players]

    def _help(self) -> None:
        self.app.push("lib.screens.help", self.folder + "/help.txt")

    def _continue(self) -> None:
        self.app.go(self.package + ".play")

    def _ask(self) -> None:
        if self.app.store.get(self.save_key):
            text = "Your unfinished game of " + self.title + " will be gone for good."
            self.app.push("lib.screens.notice", "Start a new game?", text, PLAY, "new game")
        else:
            self.resume(True)

    def resume(self, result: Any) -> None:
        if result is True:
            log = new_log(bytes(self.seats), self.options, self.flags)
            self.app.store.put(self.save_key + "-setup", log)
            self.app.store.put_match(self.save_key, log)
            self._continue()
        else:
            self.update()
