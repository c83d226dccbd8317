"""The last finished game, and the latest results in short."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

KEPT = 10


def read_results(store: Store) -> list[tuple[str, list[int]]]:
    """Each game's key and scores, the latest first."""
    from lib.saves.history import History

    return [(result.key, result.scores) for _, result in zip(range(KEPT), History(store).latest_first())]


def _keyed(key: str, data: bytes | bytearray) -> bytes:
    return bytes((len(key),)) + key.encode() + bytes(data)


def last_log(store: Store, key: str) -> bytes:
    """The log of the last finished game, if it was of this kind."""
    last = bytes(store.get("last"))
    return last[1 + len(key) :] if last.startswith(_keyed(key, b"")) else b""


def close_match(store: Store, key: str) -> None:
    """Turn the unfinished match under `key` into the last finished game."""
    store.put("last", _keyed(key, store.get(key)))
    store.put("last-table", store.get(key + "-table"))
    store.put_match(key, b"")


def finish_match(store: Store, key: str, scores: list[int]) -> None:
    """Like `close_match`, and lists its result, as one between guests."""
    from lib.saves.history import History, Result

    close_match(store, key)
    History(store).add(Result(key, scores))
