"""The pad's totals, with the winners lit and crowned."""

from __future__ import annotations

from games.companion.bases.result import Result
from games.companion.pad import MANIFEST, routes
from games.companion.pad.game import Pad
from games.companion.pad.views.rows import Rows, longest


class PadResult(Result):
    name = "pad-result"
    manifest, model, pages = MANIFEST, Pad, routes.PAGES
    solo_title = "Well played!"

    def draw(self) -> None:
        totals, winners = self.game.ledger.totals[: self.game.players], self.game.winners()
        Rows(self.group, self.names, longest(totals)).show(totals, winners, winners)
