"""What the set-up screens of the boxed games share: continuing, starting, and the number of players."""

from __future__ import annotations

from lib.page import page
from lib.icons import CROWN, HELP, NEXT, NONE, PEOPLE, PLAY, SEAT
from lib.kit import ICONS, WIDTH, layer, load_art, put, sprite
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.menu import Row


class NewGame(Menu):
    """Opens on the players of the last game, which are the first byte of its save."""

    save_key = package = title = icon = ""
    min_players = max_players = 0

    def enter(self) -> None:
        saved = self.app.store.get(self.save_key)
        self.players = saved[0] if saved and self.min_players <= saved[0] <= self.max_players else 2
        page(self.group, self.title, load_art(self.icon))
        self._seats = sprite(layer(self.group, 0, 80, 2), ICONS, NONE, 0, 0, self.max_players)
        self.build()
        self._change_players(0)

    def start(self) -> None:
        """Save a fresh game and open it."""
        raise NotImplementedError

    def _unfinished(self) -> bool:
        return self.save_key in self.app.store.recent()

    def rows(self) -> list[Row]:
        span = f"{self.min_players} to {self.max_players} at the table."
        rows: list[Row] = [
            (PLAY, "New game", "", "Get the box out first!", self._ask),
            (PEOPLE, "Players", str(self.players), span, self._change_players),
            (HELP, "How to use it", "", "The buttons in a few pages.", self._help),
        ]
        if self._unfinished():
            rows.insert(0, (NEXT, "Continue", "", "Back to the unfinished game", self._continue))
        elif self.app.store.get(self.save_key):
            rows.insert(2, (CROWN, "Last game", "", "Look again, or correct it.", self._continue))
        return rows

    def _change_players(self, step: int) -> None:
        choices = self.max_players - self.min_players + 1
        self.players = self.min_players + (self.players - self.min_players + step) % choices
        self._seats.x = WIDTH // 4 - 6 * self.players
        for seat in range(self.max_players):
            put(self._seats, seat, SEAT + seat if seat < self.players else NONE)

    def _help(self) -> None:
        self.app.push("lib.screens.help", "/" + self.package.replace(".", "/") + "/help.txt")

    def _continue(self) -> None:
        self.app.store.offer(self.save_key, True)
        self.app.go(self.package + ".play")

    def _ask(self) -> None:
        if self._unfinished():
            text = "The figures of your unfinished game will be gone for good."
            self.app.push("lib.screens.notice", "Start a new game?", text, PLAY, "new game")
        else:
            self.start()

    def resume(self, result: Any) -> None:
        if result is True:
            self.start()
