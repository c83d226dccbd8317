"""What a mode's set-up needs to know of the game before."""

from __future__ import annotations

from games.companion.parts.leaves import put_in_play
from lib.people.roster import sit_down
from lib.results.result_book import ResultBook
from lib.screens import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App
    from lib.manifest import Manifest

# For NewGame: start_note, last_note, players_note, help_label and help_note.
WORDS = (
    "Get the box out first!",
    "Look again, or correct it.",
    "at the table",
    "How to use it",
    "The buttons in a few pages.",
)


class LastGame:
    """`players` and `choices` are as it was set up."""

    def __init__(self, app: App, manifest: Manifest) -> None:
        store, key = app.store, manifest.key
        self._app, self._manifest = app, manifest
        self._results = ResultBook(store).counts.get(key, 0)
        self.is_unfinished = key in store.recent()
        saved = bytes(store.get(manifest.entry)[:1])  # in format 1, all that is known of the set-up
        self.is_left_over = bool(saved) and not self.is_unfinished  # off Continue, yet without a result
        setup, (fewest, most) = bytes(store.get(key + "-setup")) or saved, manifest.players
        self.players = setup[0] if setup and fewest <= setup[0] <= most else 2
        self.choices = setup[1:]

    def exists(self) -> bool:
        return self._results > 0 or self.is_left_over

    def at_stake(self) -> str:
        return "The figures of the last game" if self.is_left_over else ""

    def show(self) -> None:
        app, key = self._app, self._manifest.key
        if self.is_left_over:
            app.store.offer(key, True)
            app.play(self._manifest)
        else:
            app.push(routes.result_page, key, self._results - 1)

    def remember(self, players: int, choices: bytes = b"") -> None:
        self._app.store.put(self._manifest.key + "-setup", bytes((players,)) + choices)

    def replace(self, game: bytes) -> None:
        """Save a fresh game for the people at the table."""
        sit_down(self._app.store, self._manifest.key)
        put_in_play(self._app.store, self._manifest, [game])
