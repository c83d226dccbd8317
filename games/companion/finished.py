"""Finished games: their results, and the figures of each mode's last ten, which are kept for correcting."""

from __future__ import annotations

import struct

from lib.people import recording
from lib.people.cast import Cast
from lib.saves.history import LOWEST_WINS, History, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.saves.store import Store

KEPT = 10


def kept_key(key: str, number: int) -> str:
    return f"kept-{key}-{number % KEPT}"


def _keep(store: Store, key: str, number: int, game: Any) -> None:
    store.put(kept_key(key, number), struct.pack("<I", number) + game.pack())


def kept_game(store: Store, key: str, number: int) -> bytes:
    """The save of the game with this result's number, or nothing if a later one has taken its place."""
    kept = bytes(store.get(kept_key(key, number)))
    return kept[4:] if kept[:4] == struct.pack("<I", number) else b""


def cast_of(store: Store, key: str, number: int) -> list[tuple[str, int]]:
    result = History(store).get(key, number)
    return Cast(store).of(result) if result else []


def finish(store: Store, key: str, game: Any) -> tuple[int, list[recording.News]]:
    """Returns its result's number, and the news. The game leaves play in the same save, so it counts once."""
    who = recording.who_sits(store, key, bytes(game.players))
    result = Result(key, game.totals(), who, game.label, LOWEST_WINS * game.lowest_wins, game.winners())
    news = recording.record(store, result)
    _keep(store, key, result.number, game)
    store.put_match(key, b"")
    store.put(key + "-undo", b"")
    return result.number, news


def correct_totals(store: Store, key: str, number: int, totals: list[int]) -> None:
    if old := History(store).get(key, number):
        result = Result(key, totals, old.who, old.label, old.flags)
        result.number = number
        recording.correct(store, result)


def correct_game(store: Store, key: str, number: int, game: Any) -> None:
    _keep(store, key, number, game)
    correct_totals(store, key, number, game.totals())
