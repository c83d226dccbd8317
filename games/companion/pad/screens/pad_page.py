"""What the pad's pages share: a game that begins with its first score, and scoring itself."""

from __future__ import annotations

from games.companion.bases.page import Page
from games.companion.kept import leaf_key
from games.companion.pad import MANIFEST, is_format_1, routes
from games.companion.pad.scoring.score_pad import ScorePad
from games.companion.pad.scoring.sheet import MOST_TOTAL
from lib.core.sound import CLICK, HAPPY, SAD
from lib.people.roster import sit_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.page import Kept


class PadPage(Page):
    manifest, model, pages = MANIFEST, ScorePad, routes.PAGES
    game: ScorePad
    remark = ""  # on the latest press, for the note line

    def enter(self, kept: Kept | None = None) -> None:
        if not kept and is_format_1(self.app.store.get(MANIFEST.key)):
            self.app.go(routes.upgrading, self.route())
        else:
            super().enter(kept)

    def table(self) -> str:
        return MANIFEST.key if self.game.has_begun else ""

    def store_game(self, saved: bytes) -> None:
        self.app.store.put(MANIFEST.key, saved)
        self.app.store.offer(MANIFEST.key, bool(self.game.has_begun))

    def undone(self) -> None:
        self.remark = "Undone."
        self.paint()

    def score(self, points: int) -> bool:
        """Write the points of the seat whose turn it is, and pass on. Returns whether they were taken."""
        game = self.game
        sheet, seat = game.sheet, game.seat
        before, after = sheet.totals[seat], sheet.total_after(seat, points)
        if abs(after) > MOST_TOTAL:
            self.remark = f"A total stops at {MOST_TOTAL}."
            self.app.sound.play(SAD)
            return False
        if not game.has_begun:
            sit_down(self.app.store, MANIFEST.key)
        if sheet.is_full():
            self.app.store.put(leaf_key(MANIFEST.key, game.leaves), game.tear_off())
            self.save_for_good()  # it moves every row, which is too much for one step of the trail
        game.score(points)
        self.save()
        is_bust = points != 0 and after == before
        self.remark = self.names[seat] + (f" is bust: still {after}" if is_bust else f" has {after}")
        self.app.sound.play(SAD if is_bust else HAPPY if points else CLICK)
        return True

    def go_on(self, page: str) -> None:
        """To this page, unless the game is over."""
        if self.game.is_over():
            self.turn_to("result")
        elif page != self.page:
            self.turn_to(page)
        else:
            self.paint()
