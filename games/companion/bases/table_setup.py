"""What the set-ups of all modes do alike."""

from __future__ import annotations

from games.companion.parts.storing import put_in_play
from lib.languages import _
from lib.people.roster import sit_down
from lib.play.new_game import NewGame
from lib.results.result_book import ResultBook
from lib.screens import routes


class TableSetup(NewGame):
    start_note, last_note = _("Get the box out first!"), _("Look again, or correct it.")
    players_note = _("at the table")
    help_label, help_note = _("How to use it"), _("The buttons in a few pages.")

    def recall(self) -> None:
        store, game = self.app.store, self.manifest
        self._results = ResultBook(store).counts.get(game.key, 0)
        saved = bytes(store.get(game.entry)[:1])  # in format 1, all that is known of the set-up
        self.is_left_over = bool(saved) and not self.is_unfinished()  # off Continue, yet without a result
        setup, (fewest, most) = bytes(store.get(game.key + "-setup")) or saved, game.players
        self.players = setup[0] if setup and fewest <= setup[0] <= most else 2
        self.last_choices = setup[1:]

    def is_unfinished(self) -> bool:
        return self.manifest.key in self.app.store.recent()

    def has_last_game(self) -> bool:
        return self._results > 0 or self.is_left_over

    def show_last_game(self) -> None:
        if self.is_left_over:
            self.carry_on()
        else:
            self.app.push(routes.result_page, self.manifest.key, self._results - 1)

    def at_stake(self) -> str:
        return _("The figures of the last game") if self.is_left_over else super().at_stake()

    def begin(self, game: bytes, choices: bytes = b"") -> None:
        """Save a fresh game for the people at the table, and open it."""
        store, key = self.app.store, self.manifest.key
        store.put(key + "-setup", bytes((self.players,)) + choices)
        sit_down(store, key)
        put_in_play(store, self.manifest, [game])
        self.app.play(self.manifest)
