"""The set-up of Ouch! with real cards."""

from __future__ import annotations

from games.companion.bases.table_setup import TableSetup
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import fresh
from games.companion.routes import shelf


class CardsSetup(TableSetup):
    name = "cards-setup"
    manifest = MANIFEST
    reopens = True

    def go_back(self) -> None:
        self.app.go(shelf, 1)

    def start(self) -> None:
        self.lay_out(fresh(self.players, self.app.dice.below(self.players)))
        self.app.go(routes.draw)
