"""The pad's totals, with the winners lit and crowned."""

from __future__ import annotations

from games.companion.pad.game import Pad
from games.companion.pad.rows import Rows, longest
from games.companion.result import Result


class PadResult(Result):
    name = "pad-result"
    model = Pad
    solo_title = "Well played!"

    def draw(self) -> None:
        totals, winners = self.game.ledger.totals[: self.game.players], self.game.winners()
        Rows(self.group, self.names, longest(totals)).show(totals, winners, winners)


SCREEN = PadResult
