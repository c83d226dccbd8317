"""The figures of each mode's last ten finished games, which are kept for correcting."""

from __future__ import annotations

import struct

from games.companion import routes
from games.companion.parts.leaves import read_game, write_game
from lib.people.cast import Cast
from lib.results.result_book import ResultBook
from lib.screens.routes import result_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.core.app import App
    from lib.manifest import Manifest
    from lib.saves.store import Store

KEPT = 10
NUMBER_BYTES = 4  # a kept game starts with its result's number


def kept_key(entry: str, number: int) -> str:
    return f"kept-{entry}-{number % KEPT}"


def kept_game(store: Store, manifest: Manifest, number: int) -> list[bytes]:
    """The pieces of the game with this result's number, or none if a later one has taken its place."""
    kept = read_game(store, kept_key(manifest.entry, number))
    is_it = kept and kept[0][:NUMBER_BYTES] == struct.pack("<I", number)
    return [kept[0][NUMBER_BYTES:]] + kept[1:] if is_it else []


def keep(store: Store, manifest: Manifest, number: int, saved: list[bytes]) -> None:
    """No pieces remove that game."""
    if saved or kept_game(store, manifest, number):
        first = [struct.pack("<I", number) + piece for piece in saved[:1]]
        write_game(store, kept_key(manifest.entry, number), first + saved[1:])


class KeptGame:
    """One that is being corrected. Raises ValueError if its figures are gone or damaged."""

    def __init__(self, app: App, manifest: Manifest, number: int, model: Callable[..., Any]) -> None:
        result = ResultBook(app.store).get(manifest.key, number)
        saved = kept_game(app.store, manifest, number)
        if not (result and saved):
            raise ValueError("not kept")
        self.game = model(*saved)
        if len(result.who) > self.game.players:
            raise ValueError("damaged")
        result.who += bytes(self.game.players - len(result.who))  # format 2 left out the seats that had left
        cast = Cast(app.store).of(result)
        self.names, self.faces = [name for name, _ in cast], [face for _, face in cast]
        self._app, self._manifest, self.number = app, manifest, number

    def close(self, game: Any = None, *leaves: bytes) -> None:
        """Show the result, which first takes the figures of the corrected game if there is one."""
        app, manifest = self._app, self._manifest
        if game:
            saved = [game.pack()] + list(leaves)
            app.go(routes.corrected, manifest, self.number, game.totals(), game.winners(), saved)
        else:
            app.go(result_page, manifest.key, self.number)
