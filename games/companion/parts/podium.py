"""The picture of a mode's last page: the winners, and below them the totals or a scoring table."""

from __future__ import annotations

from games.companion import routes
from games.companion.views.scoreboard import Scoreboard
from lib.core.sound import FANFARE
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, drop, layer, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from games.companion.bases.mode import Mode

LEGEND = "[A]finish [B]back to the game"


class Podium:
    """The page's game has `totals()` and `winners()`."""

    def __init__(self, page: Mode, draw_table: Callable[[Group], None], solo_title: str = "") -> None:
        game, group, winners = page.game, page.group, page.game.winners()
        self._page, self._draw_table, self.shows_table = page, draw_table, False
        self._title = verdict(page.names, winners) if game.players > 1 else solo_title
        party = Party(group, winners, page.faces, self._title, points_text(game.totals()[winners[0]]))
        rect(group, CREAM, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        self._note = note_line(group)
        layer(group)
        page.app.animate(party.frames(page.app, FANFARE))

    def paint(self) -> None:
        page = self._page
        drop(page.group)
        if self.shows_table:
            self._draw_table(layer(page.group))
        else:
            Scoreboard(layer(page.group), page.names, page.faces, HEIGHT, NOTE_Y).show(page.game.totals())
        other = "[<>]totals" if self.shows_table else "[<>]details"
        self._note.show("All correct? " + other)

    def turn_over(self) -> None:
        self.shows_table = not self.shows_table
        self.paint()

    def finish(self, rematch: bytes, label: str = "") -> None:
        """`rematch` is the save of a fresh game for the same table."""
        page = self._page
        outcome = page.game.totals(), page.game.winners(), label, False
        page.app.go(routes.finished, page.manifest, self._title, (page.names, page.faces), outcome, rematch)
