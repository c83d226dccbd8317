"""The end of a game of Pig."""

from __future__ import annotations

from games.pig import MANIFEST
from lib.play.ending import Ending
from lib.play.score_table import draw_table, verdict
from lib.ui.icons import DIE
from lib.ui.kit import ICONS
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.match import Match


class Scores(Ending):
    name = "pig-scores"
    manifest = MANIFEST

    def build(self, match: Match, names: list[str]) -> None:
        page(self.group, verdict(names, match.state.winners()))
        draw_table(self.group, ICONS, ((DIE, "Banked"),), [(score,) for score in match.state.scores()])
