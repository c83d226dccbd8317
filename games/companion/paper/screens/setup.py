"""The set-up of Flower Shower on paper."""

from __future__ import annotations

from games.companion.bases.table_setup import TableSetup
from games.companion.paper import MANIFEST
from games.companion.paper.game import fresh


class PaperSetup(TableSetup):
    name = "paper-setup"
    manifest = MANIFEST

    def start(self) -> None:
        self.app.store.put_match(MANIFEST.key, fresh(self.players))
        self.app.play(MANIFEST)
