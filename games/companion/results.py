"""Putting a game into the results, and correcting it there.

For a large table that takes longer than a press may, so it is done in steps, each of which the main loop
saves. Only the last one touches the results, the careers and the game in play: it counts once or not at all.
"""

from __future__ import annotations

from games.companion.kept import LEAVES, keep, kept_key, leaf_key
from lib.people import recording
from lib.results.history import History
from lib.results.result import LOWEST_WINS, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from lib.saves.store import Store


class _Draft:
    """Stands in for the store, and holds back what is written to it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | bytearray:
        return self._entries[key] if key in self._entries else self._store.get(key)

    def read(self, key: str, parse: Callable[[bytes], object]) -> object:
        return parse(self._entries[key]) if key in self._entries else self._store.read(key, parse)

    def put(self, key: str, data: bytes) -> None:
        self._entries[key] = data

    def hand_over(self) -> None:
        while self._entries:
            self._store.put(*self._entries.popitem())


def finish(
    store: Store, key: str, totals: list[int], label: str, lowest_wins: bool,
    on_record: Callable[[int, list[recording.News]], None],
) -> Iterator[int]:  # fmt: skip
    """For the game in play under `key`. `on_record` gets its result's number, and the news."""
    number = History(store).counts.get(key, 0)
    keep(store, key, number, bytes(store.get(key)))
    for leaf in range(LEAVES):
        store.put(leaf_key(kept_key(key, number), leaf), store.get(leaf_key(key, leaf)))
    yield 0
    draft: Any = _Draft(store)
    who = recording.who_sits(store, key, bytes(len(totals)))
    result = Result(key, totals, who, label, LOWEST_WINS * lowest_wins)
    news = recording.record(draft, result)
    yield 0
    draft.hand_over()
    store.put_match(key, b"")
    store.put(key + "-undo", b"")
    for leaf in range(LEAVES):
        store.put(leaf_key(key, leaf), b"")
    on_record(result.number, news)


def correct(
    store: Store, key: str, number: int, totals: list[int], saved: bytes, leaves: dict[str, bytes]
) -> Iterator[int]:
    """`saved` is the corrected game, if its figures are still kept, and `leaves` are its changed ones."""
    draft: Any = _Draft(store)
    if old := History(store).get(key, number):
        result = Result(key, totals, old.who, old.label, old.flags)
        result.number = number
        recording.correct(draft, result)
        yield 0
        draft.hand_over()
        if saved:
            keep(store, key, number, saved)
        for name, leaf in leaves.items():
            store.put(name, leaf)
