"""The winners of a game on paper, or the solo rating."""

from games.companion.bases.podium import Podium
from games.companion.paper import MANIFEST
from games.companion.paper.game import Paper
from games.flower_shower.ending.score_view import draw_scores
from lib.route import route
from lib.ui.kit import layer


class PaperResult(Podium):
    name = "paper-result"
    manifest, model = MANIFEST, Paper
    pages = {"sheet": route("games.companion.paper.screens.sheet_entry.SheetEntry")}

    def draw_table(self, top: int) -> None:
        columns = [column if self.game.has_stalks else column[:-1] for column in self.game.columns()]
        draw_scores(layer(self.group), columns, top, self.faces)
