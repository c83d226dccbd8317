"""The set-up of Ouch! with real cards."""

from __future__ import annotations

from games.companion.cards.game import Tally, fresh
from games.companion.new_game import NewGame
from games.ouch.rules import MAX_PLAYERS, MIN_PLAYERS


class CardsSetup(NewGame):
    name = "cards-setup"
    save_key, package = Tally.KEY, Tally.PACKAGE
    title, icon = "Ouch! with cards", "/games/ouch/art/icon"
    min_players, max_players = MIN_PLAYERS, MAX_PLAYERS

    def start(self) -> None:
        self.app.store.put_match(self.save_key, fresh(self.players, self.app.dice.below(self.players)))
        self.app.go(self.package + ".draw")


SCREEN = CardsSetup
