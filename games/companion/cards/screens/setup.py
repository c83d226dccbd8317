"""The set-up of Ouch! with real cards."""

from games.companion.bases.table_setup import TableSetup
from games.companion.cards import MANIFEST
from games.companion.cards.game import fresh
from lib.route import route


class CardsSetup(TableSetup):
    name = "cards-setup"
    manifest = MANIFEST

    def start(self) -> None:
        self.begin(fresh(self.players, self.app.dice.below(self.players)))
        self.app.go(route("games.companion.cards.screens.draw.Draw"))
