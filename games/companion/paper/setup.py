"""The set-up of Flower Shower on paper."""

from __future__ import annotations

from games.companion.new_game import NewGame
from games.companion.paper.game import Paper, fresh
from games.flower_shower.rules import MAX_PLAYERS


class PaperSetup(NewGame):
    name = "paper-setup"
    save_key, package = Paper.KEY, Paper.PACKAGE
    title, icon = "Flowers on paper", "/games/flower_shower/art/icon"
    min_players, max_players = 1, MAX_PLAYERS

    def start(self) -> None:
        self.app.store.put_match(self.save_key, fresh(self.players))
        self.app.go(self.package + ".play")


SCREEN = PaperSetup
