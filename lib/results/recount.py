"""Works out the index of the results again, from the results themselves."""

from __future__ import annotations

import struct

from lib.results.result import unpack
from lib.results.result_book import UNUSED, entry_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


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
