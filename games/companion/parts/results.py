"""Putting a game into the results, and correcting it there."""

from __future__ import annotations

from games.companion.parts.kept import LEAVES, keep, kept_key, leaf_key
from lib.people import recording
from lib.results.result import LOWEST_WINS, Result
from lib.results.result_book import ResultBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def finish(
    store: Store, key: str, totals: list[int], label: str, lowest_wins: bool
) -> tuple[int, list[recording.News]]:
    """For the game in play under `key`. Returns its result's number, and what there is to celebrate."""
    who = recording.who_sits(store, key, bytes(len(totals)))
    result = Result(key, totals, who, label, LOWEST_WINS * lowest_wins)
    news = recording.record(store, result)
    keep(store, key, result.number, bytes(store.get(key)))
    for leaf in range(LEAVES):
        store.put(leaf_key(kept_key(key, result.number), leaf), store.get(leaf_key(key, leaf)))
        store.put(leaf_key(key, leaf), b"")
    store.put_match(key, b"")
    store.put(key + "-undo", b"")
    return result.number, news


def correct(store: Store, key: str, number: int, totals: list[int], saved: bytes) -> None:
    """`saved` is the corrected game, if its figures are still kept."""
    if old := ResultBook(store).get(key, number):
        result = Result(key, totals, old.who, old.label, old.flags)
        result.number = number
        recording.correct(store, result)
        if saved:
            keep(store, key, number, saved)
