"""The medals that have been won on this device: for each garden of the trail, 0 for none up to 3 for gold."""

from __future__ import annotations

from games.flower_shower.trail.gardens import TRAIL_LENGTH
from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.trail.gardens import TrailGarden
    from lib.saves.store import Store

GOLD = 3


def _checked(saved: bytes) -> bytes:
    if saved and (len(saved) != TRAIL_LENGTH or max(saved) > GOLD):
        sensible = [medal if medal <= GOLD else 0 for medal in saved + bytes(TRAIL_LENGTH)]
        raise PartlySenseless(bytes(sensible[:TRAIL_LENGTH]))
    return saved or bytes(TRAIL_LENGTH)


def read_medals(store: Store) -> bytes:
    return store.read("flower-medals", _checked)


def open_gardens(store: Store) -> int:
    """How many can be played. A medal opens the next."""
    return min(TRAIL_LENGTH, len(read_medals(store).rstrip(b"\0")) + 1)


def medal_for(garden: TrailGarden, score: int) -> int:
    return len([least for least in garden.medals if score >= least])


def award(store: Store, number: int, medal: int) -> bool:
    """Keep a medal if it is the garden's best so far, and say whether it was."""
    medals = read_medals(store)
    if medal > medals[number]:
        store.put("flower-medals", medals[:number] + bytes((medal,)) + medals[number + 1 :])
    return medal > medals[number]
