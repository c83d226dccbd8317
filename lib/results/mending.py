"""After damage: the results that still make sense, and an index that fits them."""

from __future__ import annotations

import struct

from lib.results.result import PER_ENTRY, result_at, unpack
from lib.results.result_book import UNUSED, entry_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def sensible_part(data: bytes) -> bytes:
    """Of an entry: whatever reads as a result, and has a number like the others'."""
    at, results = 0, []
    while at < len(data):
        try:
            result, end = result_at(data, at)
            if result.number >> 16:
                raise ValueError  # scores, read from the middle of one
            results.append(result)
            at = end
        except ValueError:
            at += 1
    tens = sorted([result.number // PER_ENTRY for result in results])
    return b"".join(
        [each.pack() for each in results if each.number // PER_ENTRY == tens[(len(tens) - 1) // 2]]
    )


def recount(store: Store) -> dict[str, int]:
    """Each mode's games. They add up to a serial that no result has, and that no person starts after."""
    counts: dict[str, int] = {}
    since = bytes(store.get("people-since"))
    serial = max(struct.unpack("<12I", since)) if len(since) == 48 else 0
    for name in store.keys_from("history-"):
        key = name[len("history-") : name.rfind("-")]
        for result in store.read(name, unpack):
            if entry_key(key, result.number) == name:
                counts[key] = max(counts.get(key, 0), result.number + 1)
                serial = max(serial, result.serial + 1)
    counts[UNUSED] = max(0, serial - sum(counts.values()))
    return counts
