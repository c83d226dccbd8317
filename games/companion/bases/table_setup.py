"""The set-up of a mode beside a boxed game, which needs only the number of players."""

from __future__ import annotations

from lib.play.new_game import NewGame
from lib.ui.icons import NONE, SEAT
from lib.ui.kit import ICONS, WIDTH, layer, put, sprite


class TableSetup(NewGame):
    """Opens on the players of the last game, which are the first byte of its save."""

    start_note, last_note = "Get the box out first!", "Look again, or correct it."
    players_note = "at the table"
    help_label, help_note = "How to use it", "The buttons in a few pages."

    def recall(self) -> None:
        saved, (fewest, most) = self.app.store.get(self.manifest.key), self.manifest.players
        if saved and fewest <= saved[0] <= most:
            self.players = saved[0]
        self._seats = sprite(layer(self.group, 0, 80, 2), ICONS, NONE, 0, 0, most)
        self.change_players(0)

    def change_players(self, step: int) -> None:
        super().change_players(step)
        self._seats.x = WIDTH // 4 - 6 * self.players
        for seat in range(self._seats.width):
            put(self._seats, seat, SEAT + seat if seat < self.players else NONE)

    def is_unfinished(self) -> bool:
        return self.manifest.key in self.app.store.recent()

    def has_last_game(self) -> bool:
        return bool(self.app.store.get(self.manifest.key))

    def at_stake(self) -> str:
        return super().at_stake() or ("The figures of the last game" if self.has_last_game() else "")

    def show_last_game(self) -> None:
        self.carry_on()
