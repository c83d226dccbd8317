"""The set-up of Ouch! with real cards."""

from __future__ import annotations

from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import fresh
from games.companion.parts.last_game import WORDS, LastGame
from lib.play.new_game import NewGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class CardsSetup(NewGame):
    name = "cards-setup"
    manifest = MANIFEST
    start_note, last_note, players_note, help_label, help_note = WORDS

    def recall(self) -> None:
        self._last = LastGame(self.app, MANIFEST)
        self.players = self._last.players

    def is_unfinished(self) -> bool:
        return self._last.is_unfinished

    def has_last_game(self) -> bool:
        return self._last.exists()

    def show_last_game(self) -> None:
        self._last.show()

    def at_stake(self) -> str:
        return super().at_stake() or self._last.at_stake()

    def choices(self) -> list[Row]:
        return self.seat_rows()

    def start(self) -> None:
        self._last.remember(self.players)
        self._last.replace(fresh(self.players, self.app.dice.below(self.players)))
        self.app.go(routes.draw)
