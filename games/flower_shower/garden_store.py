"""The gardens that this device has, and the best solo score on each."""

from __future__ import annotations

import struct

from games.flower_shower.garden import HOUSE_A, HOUSE_B, Garden

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

OWN_GARDENS = 6


def own_key(number: int) -> str:
    return f"garden{number}"


def gardens(store: Store) -> list[tuple[str, bytes]]:
    """Each garden's name and bytes."""
    shelf = [("House A", HOUSE_A), ("House B", HOUSE_B)]
    for number in range(1, OWN_GARDENS + 1):
        try:
            shelf.append((f"Own {number}", Garden(bytes(store.get(own_key(number)))).data))
        except ValueError:
            pass  # an empty place
    return shelf


def _bests(store: Store) -> dict[bytes, int]:
    """Stored as a score, a length and a garden's bytes each, so that an edited garden starts afresh."""
    data, at, bests = store.get("flower-bests"), 0, {}
    while at < len(data):
        score, length = struct.unpack_from("<hB", data, at)
        at += 3 + length
        bests[bytes(data[at - length : at])] = score
    return bests


def best_score(store: Store, garden: bytes) -> int | None:
    return _bests(store).get(garden)


def offer_score(store: Store, garden: bytes, score: int) -> bool:
    """Keep a solo score if it is the best on a garden that is still on the shelf, and say whether it was."""
    bests, shelved = _bests(store), [data for _, data in gardens(store)]
    if garden not in shelved or score <= bests.get(garden, score - 1):
        return False
    bests[garden] = score
    kept = [struct.pack("<hB", bests[data], len(data)) + data for data in sorted(bests) if data in shelved]
    store.put("flower-bests", b"".join(kept))
    return True
