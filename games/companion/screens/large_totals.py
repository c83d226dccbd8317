"""Nothing but the totals, for the far side of the table."""

from __future__ import annotations

from games.companion.views.scoreboard import draw_totals
from lib.core.keys import SELECT, A, B
from lib.languages import _
from lib.ui.kit import LEGEND_Y
from lib.ui.screen import Screen


class LargeTotals(Screen):
    """A, B or SELECT goes back."""

    name = "large-totals"
    legend = _("[B]back")

    def enter(self, names: list[str], faces: list[int], totals: list[int]) -> None:
        draw_totals(self.group, names, faces, totals, 0, LEGEND_Y)

    def key(self, key: int) -> None:
        if key in (A, B, SELECT):
            self.app.pop()
