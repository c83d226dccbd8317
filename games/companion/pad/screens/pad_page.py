"""What the pad's pages share: a game that begins with its first score, and scoring itself."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.pad import MANIFEST, routes
from games.companion.pad.scoring.score_pad import ScorePad
from games.companion.pad.scoring.sheet import MOST_TOTAL
from games.companion.parts.kept import leaf_key
from games.companion.parts.trail import Trail
from lib.core.sound import CLICK, HAPPY, SAD
from lib.people.roster import sit_down
from lib.people.seating import Seating


class PadPage(Mode):
    manifest, model, pages = MANIFEST, ScorePad, routes.PAGES
    game: ScorePad
    trail: Trail
    remark = ""  # on the latest press, for the note line

    def table(self) -> Seating:
        return Seating(self.app.store, bytes(self.game.players), MANIFEST.key if self.game.has_begun else "")

    def save(self) -> None:
        if not self.kept:
            self.app.store.put(MANIFEST.key, self.game.pack())
            self.app.store.offer(MANIFEST.key, bool(self.game.has_begun))

    def uncovered(self) -> None:
        if len(self.names) == self.game.players:
            self.paint()
        else:
            self.turn_to(self.page)

    def undo(self) -> None:
        if self.trail.undo():
            self.remark = "Undone."
            self.undone()

    def undone(self) -> None:
        self.uncovered()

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
            self.trail.save_for_good()  # it moves every row, which is too much for one step of the trail
        game.score(points)
        self.trail.save()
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
