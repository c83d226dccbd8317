"""A SELECT menu that takes its page's place: the memory does not hold both pictures."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.more import More
from lib.core.keys import SELECT, B
from lib.ui.icons import SCREEN
from lib.ui.menu import command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.page import Page
    from lib.ui.menu import Row


class PageMenu(More):
    """B or SELECT goes back to the page, where B then undoes what was changed here."""

    popup = False
    blank_page: type[Page]  # reads and saves the game, and draws nothing
    mode: Page

    def enter(self, below: str) -> None:  # type: ignore[override]
        self.mode = mode = self.blank_page(self.app)
        mode.open_unseen(below)
        self.game = mode.game
        page(self.group, self.game.label or mode.manifest.title)
        self.build()

    def command(self, icon: int, label: str, note: str, page: str) -> Row:
        return command(icon, label, note, lambda: self.mode.turn_to(page))

    def totals_row(self) -> Row:
        def show() -> None:
            mode = self.mode
            self.app.go(routes.large_totals, mode.names, mode.faces, self.game.totals(), mode.route())

        return command(SCREEN, "Large totals", "To read across the table.", show)

    def key(self, key: int) -> None:
        if key in (B, SELECT):
            self.app.go(self.mode.route())
        else:
            More.key(self, key)
