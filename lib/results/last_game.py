"""The last finished game."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def _keyed(key: str, data: bytes | bytearray) -> bytes:
    return bytes((len(key),)) + key.encode() + bytes(data)


def last_log(store: Store, key: str) -> bytes:
    """The log of the last finished game, if it was of this kind."""
    last = bytes(store.get("last"))
    return last[1 + len(key) :] if last.startswith(_keyed(key, b"")) else b""


def wins_so_far(store: Store, key: str, players: int) -> bytes:
    """Each seat's, in the run of rematches that the match under `key` belongs to."""
    return (bytes(store.get(key + "-wins")) + bytes(players))[:players]


def close_match(store: Store, key: str, winners: list[int], players: int) -> None:
    """Turn the unfinished match under `key` into the last finished game."""
    wins = wins_so_far(store, key, players)
    store.put("last", _keyed(key, store.get(key)))
    store.put("last-table", store.get(key + "-table"))
    store.put("last-hints", store.get(key + "-hints"))
    store.put("last-wins", bytes([min(255, won + (seat in winners)) for seat, won in enumerate(wins)]))
    store.put(key + "-hints", b"")
    store.put(key + "-wins", b"")
    store.put_match(key, b"")
