"""Says what damage has cost. Nothing is written until the player has answered."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.languages import _
from lib.people.mending.owners import mend_after_loss
from lib.saves import DAMAGED
from lib.saves.losses import PAGES_FILE, Loss, in_words
from lib.screens import routes
from lib.ui.colours import RED, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, Text, panel
from lib.ui.page import message, page
from lib.ui.screen import Screen

_LINES = 4


class Damage(Screen):
    """A goes on without what is lost. B keeps the files as they are, and turns saving off.

    Unreadable files may still be mended, so giving them up takes a hold. A senseless entry cannot be.
    """

    name = "trouble"

    def enter(self, is_unreadable: bool) -> None:
        """A part of the files is unreadable, or else some entries have made no sense."""
        app, journal = self.app, self.app.store.journal
        self._loss = Loss(journal) if is_unreadable else None
        lost: list[str] = []
        if self._loss:
            if not journal.problem:  # the last action took what is lost for never having been there
                journal.changes, app.store.found_damage = {}, []
            lost = self._loss.in_words(app.menu)
            mend_after_loss(app.store, self._loss, [game.key for game in app.menu])
        self._draw(lost + [each for each in in_words(app.store.found_damage, app.menu) if each not in lost])
        self.legend = _("[A]OK") if journal.problem else _("[A]go on [B]keep it, don't save")

    def _draw(self, lost: list[str]) -> None:
        group = self.group
        page(group, _("The save is damaged") if self._loss else _("Something was damaged"))
        lines = lost if len(lost) <= _LINES else lost[: _LINES - 1] + [_("and more")]
        top = 20 + 6 * (_LINES - len(lines))
        message(group, _("This may be lost:"), 5, top, 25)
        panel(group, WHITE, 2, top + 13, 156, 12 * len(lines) + 3)
        for row, line in enumerate(lines):
            Text(group, 5, top + 14 + 12 * row, line, 25, RED, CENTRED, BIG)
        advice = _("Keep it, and a computer can restore a backup.")
        if PAGES_FILE in lost:
            advice = _("Keep it, copy that file, and all comes back.")
        message(group, advice, 5, top + 18 + 12 * len(lines), 25)

    def key(self, key: int) -> None:
        journal = self.app.store.journal
        if key == A and self._loss and not journal.problem:
            text = _("What cannot be read now will be gone for good.")
            self.app.push(routes.loss, _("Go on without it?"), text, _("go on"), self._close)
        elif key == A:
            self._close()
        elif key == B:
            journal.problem = journal.problem or DAMAGED
            self._close()

    def _close(self) -> None:
        store, journal = self.app.store, self.app.store.journal
        if self._loss and journal.problem:
            journal.loss_is_known = True
        elif self._loss:
            self._loss.accept()
        store.found_damage = []
        self.app.pop()
