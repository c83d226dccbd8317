"""The figures of each mode's last ten finished games, which are kept for correcting."""

from __future__ import annotations

import struct

from games.companion import routes
from lib.screens.routes import result_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lib.core.app import App
    from lib.saves.store import Store

KEPT = 10
NUMBER_BYTES = 4  # a kept game starts with its result's number
LEAVES = 6  # further entries that a long game may have


def kept_key(key: str, number: int) -> str:
    return f"kept-{key}-{number % KEPT}"


def leaf_key(key: str, number: int) -> str:
    """`key` is that of the game's own entry."""
    return f"{key}-leaf-{number % LEAVES}"


def keep(store: Store, key: str, number: int, saved: bytes) -> None:
    store.put(kept_key(key, number), struct.pack("<I", number) + saved)


def kept_game(store: Store, key: str, number: int) -> bytes:
    """The save of the game with this result's number, or nothing if a later one has taken its place."""
    kept = bytes(store.get(kept_key(key, number)))
    return kept[NUMBER_BYTES:] if kept[:NUMBER_BYTES] == struct.pack("<I", number) else b""


class KeptGame:
    """One that is being corrected. Raises ValueError if its figures are gone or damaged."""

    def __init__(self, app: App, key: str, number: int, model: Callable[[bytes], Any]) -> None:
        from lib.people.cast import Cast
        from lib.results.history import History

        result, saved = History(app.store).get(key, number), kept_game(app.store, key, number)
        if not (result and saved):
            raise ValueError("not kept")
        self.game, cast = model(saved), Cast(app.store).of(result)
        if len(cast) != self.game.players:
            raise ValueError("damaged")
        self.names, self.faces = [name for name, _ in cast], [face for _, face in cast]
        self._app, self._key, self.number = app, key, number

    def close(self, corrected: Any = None) -> None:
        """Show the result, which first takes the figures of the corrected game if there is one."""
        if corrected:
            self._app.go(routes.corrected, self._key, self.number, corrected.totals(), corrected.pack())
        else:
            self._app.go(result_page, self._key, self.number)
