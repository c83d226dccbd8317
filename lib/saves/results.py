"""The last ten results. Each is: the key's length, the key, the number of seats, and a score for each."""

from __future__ import annotations

import struct

from lib.saves.store import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

KEPT = 10
_MOST_SEATS = 5


def _parse(data: bytes) -> list[tuple[str, list[int]]]:
    at, results = 0, []
    while at < len(data):
        key = plain_text(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
        if not (at < len(data) and 1 <= data[at] <= _MOST_SEATS and at + 2 * data[at] < len(data)):
            raise ValueError
        results.append((key, list(struct.unpack_from(f"<{data[at]}h", data, at + 1))))
        at += 1 + 2 * data[at]
    return results[:KEPT]


def read_results(store: Store) -> list[tuple[str, list[int]]]:
    """Each game's key and scores, the latest first."""
    return store.read("results", _parse)


def _keyed(key: str, data: bytes | bytearray) -> bytes:
    return bytes((len(key),)) + key.encode() + bytes(data)


def last_log(store: Store, key: str) -> bytes:
    """The log of the last finished game, if it was of this kind."""
    last = bytes(store.get("last"))
    return last[1 + len(key) :] if last.startswith(_keyed(key, b"")) else b""


def finish_match(store: Store, key: str, scores: list[int]) -> None:
    """Turn the unfinished match under `key` into the last finished game, and list its result."""
    store.put("last", _keyed(key, store.get(key)))
    store.put_match(key, b"")
    results = [(key, scores)] + read_results(store)[: KEPT - 1]
    store.put(
        "results",
        b"".join(_keyed(name, struct.pack(f"<B{len(row)}h", len(row), *row)) for name, row in results),
    )
