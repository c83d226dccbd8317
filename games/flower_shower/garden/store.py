"""The gardens that this device has, and the best solo score on each."""

from __future__ import annotations

import struct

from games.flower_shower.garden import Garden
from games.flower_shower.houses import HOUSES
from games.flower_shower.trail.gardens import trail
from lib.languages import N_
from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

OWN_NAMES = (N_("Own 1"), N_("Own 2"), N_("Own 3"), N_("Own 4"), N_("Own 5"), N_("Own 6"))
OWN_GARDENS = len(OWN_NAMES)
_FORMER_GARDENS = 12  # so many edited or erased gardens keep their best score, as an edit may be taken back


def own_key(number: int) -> str:
    return f"garden{number}"


def whole_key(number: int) -> str:
    """Where an own garden keeps the numbers of the sections and stalks that are switched off."""
    return f"garden{number}-whole"


def checked(data: bytes) -> bytes:
    """Raises ValueError for bytes that are neither empty nor a garden."""
    return data and Garden(data).data


def shelf(store: Store) -> list[tuple[str, bytes]]:
    """The English name and the bytes of the house's gardens, and then of one's own."""
    gardens = list(HOUSES)
    for number, name in enumerate(OWN_NAMES, 1):
        if garden := store.read(own_key(number), checked):
            gardens.append((name, garden))
    return gardens


def _parse_bests(data: bytes) -> list[tuple[bytes, int]]:
    """Stored as a score, a length and a garden's bytes each, so that an edited garden starts afresh."""
    at, bests = 0, []
    while at < len(data):
        if at + 3 > len(data) or at + 3 + data[at + 2] > len(data):
            raise PartlySenseless(data[:at])
        score, length = struct.unpack_from("<hB", data, at)
        at += 3 + length
        bests.append((data[at - length : at], score))
    return bests


def _other_bests(store: Store, garden: bytes) -> list[tuple[bytes, int]]:
    return [best for best in store.read("flower-bests", _parse_bests) if best[0] != garden]


def _keep_bests(store: Store, bests: list[tuple[bytes, int]]) -> None:
    """`bests` has the latest first. Of gardens that no longer exist, the oldest are dropped."""
    shelved = [data for _, data in shelf(store)]
    if len(bests) > _FORMER_GARDENS:
        shelved += [garden.data for garden in trail()]
    dropped = [best for best in bests if best[0] not in shelved][_FORMER_GARDENS:]
    kept = [struct.pack("<hB", best[1], len(best[0])) + best[0] for best in bests if best not in dropped]
    store.put("flower-bests", b"".join(kept))


def best_score(store: Store, garden: bytes) -> int | None:
    return dict(store.read("flower-bests", _parse_bests)).get(garden)


def offer_score(store: Store, garden: bytes, score: int) -> bool:
    """Keep a solo score if it is the best on the garden as it was played, and say whether it was."""
    best = best_score(store, garden)
    if best is not None and score <= best:
        return False
    _keep_bests(store, [(garden, score)] + _other_bests(store, garden))
    return True


def has_twin(store: Store, garden: bytes) -> bool:
    """Gardens that are alike share their best score."""
    return [data for _, data in shelf(store)].count(garden) > 1


def erase_garden(store: Store, number: int) -> None:
    garden = bytes(store.get(own_key(number)))
    if not has_twin(store, garden):
        _keep_bests(store, _other_bests(store, garden))
    store.put(own_key(number), b"")
    store.put(whole_key(number), b"")
