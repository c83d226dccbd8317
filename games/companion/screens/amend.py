"""Taking a game out of the results: to play on, or for good."""

from __future__ import annotations

from games.companion.parts.storing import keep, kept_game, put_in_play
from lib.core.keys import B
from lib.languages import _
from lib.people import recording
from lib.people.changes import read_since, still_known
from lib.people.roster import MOST_SEATS, table_key
from lib.results.result_book import ResultBook
from lib.screens import routes
from lib.ui.icons import BIN, PLAY
from lib.ui.kit import load_art
from lib.ui.menu import Menu, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.ui.menu import Row


class Amend(Menu):
    name = "amend"

    def enter(self, manifest: Manifest, number: int, corrected: list[bytes] | None = None) -> None:
        """`corrected` is the game, if a correction has left it unfinished. It then has no result to keep."""
        self._manifest, self._number, self._is_corrected = manifest, number, bool(corrected)
        self._saved = corrected or kept_game(self.app.store, manifest, number)
        title = _("It is not over now") if corrected else _("Change the result")
        page(self.group, title, load_art(manifest.icon()))
        self.build()

    def rows(self) -> list[Row]:
        reopen = command(PLAY, _("Reopen the game"), _("It leaves Results for now."), self._ask_to_reopen)
        delete = command(BIN, _("Delete the result"), _("Its wins no longer count."), self._ask_to_delete)
        return [reopen, delete] if self._saved else [delete]

    def key(self, key: int) -> None:
        if key == B and self._is_corrected:  # nothing lies below; show that the result stands as it was
            self.app.go(routes.result_page, self._manifest.key, self._number)
        else:
            super().key(key)

    def _ask_to_reopen(self) -> None:
        text = _("Its result will be gone until it is finished again.")
        if self._manifest.key in self.app.store.recent():
            text = _("Your unfinished game of {game} will be gone for good.")
            text = text.format(game=_(self._manifest.title))
        self.app.push(routes.loss, _("Reopen it?"), text, _("reopen"), self._reopen)

    def _reopen(self) -> None:
        """With its people."""
        store, key = self.app.store, self._manifest.key
        if result := ResultBook(store).get(key, self._number):
            people = bytes(still_known(result, read_since(store))) + bytes(MOST_SEATS)
            store.put(table_key(key), people[:MOST_SEATS])
        self._delete()
        put_in_play(store, self._manifest, self._saved)
        self.app.play(self._manifest)

    def _ask_to_delete(self) -> None:
        self.app.push(
            routes.loss, _("Delete it?"), _("The result will be gone for good."), _("delete"), self._delete
        )

    def _delete(self) -> None:
        recording.forget(self.app.store, self._manifest.key, self._number)
        keep(self.app.store, self._manifest, self._number, [])
        self.app.go(routes.results)
