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


def close_match(store: Store, key: str) -> None:
    """Turn the unfinished match under `key` into the last finished game."""
    store.put("last", _keyed(key, store.get(key)))
    store.put("last-table", store.get(key + "-table"))
    store.put_match(key, b"")
