"""Correcting an older result, of which only the totals are left."""

from __future__ import annotations

from games.companion import routes
from games.companion.views.figures import spread
from lib.core.keys import SELECT, B
from lib.languages import _
from lib.people.cast import Cast
from lib.results.history import History
from lib.screens.routes import result_page
from lib.ui.icons import PENCIL, badge
from lib.ui.kit import FACE_ART, ICONS, load_art
from lib.ui.menu import FACE, Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.ui.menu import Row

_MOST = 999_999


class CorrectTotals(Menu):
    """A changes a total, SELECT saves them all, and B leaves them as they were."""

    name = "correct-totals"

    def enter(self, manifest: Manifest, number: int) -> None:
        result = History(self.app.store).get(manifest.key, number)
        if not result:
            self.app.pop()
            return
        self._manifest, self._number, self._totals = manifest, number, result.scores
        self._cast, self.faces = Cast(self.app.store).of(result), load_art(FACE_ART)
        page(self.group, _("Correct a total"), ICONS, PENCIL)
        self.build()

    def rows(self) -> list[Row]:
        note = _("Only the totals are kept.")
        return [
            command(badge(seat) + FACE * face, spread(name, str(self._totals[seat]), 22), note, self._ask)
            for seat, (name, face) in enumerate(self._cast)
        ]

    def legend_of_row(self) -> str:
        return _("[A]change[SELECT]save") + _("[B]cancel")

    def _ask(self) -> None:
        total = min(max(-_MOST, self._totals[self.index]), _MOST)
        self.app.push(routes.ask_number, self._cast[self.index][0], total, (-_MOST, _MOST), self._change)

    def _change(self, total: int) -> None:
        self._totals[self.index] = total
        self.update()

    def key(self, key: int) -> None:
        if key == SELECT:
            self.app.go(routes.corrected, self._manifest, self._number, self._totals, [], [])
        elif key == B:
            self.app.go(result_page, self._manifest.key, self._number)
        else:
            super().key(key)
