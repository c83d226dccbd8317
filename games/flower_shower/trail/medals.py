"""The medals of the trail: for each garden, 0 for none up to 3 for gold. docs/saves.md has the format.

Each person has their own. Those that guests win, and those from before people had any, are everybody's.
"""

from __future__ import annotations

from games.flower_shower.trail.gardens import TRAIL_LENGTH
from lib.people.career import read_career, write_career
from lib.people.roster import GUEST
from lib.saves.store import PartlySenseless

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.trail.gardens import TrailGarden
    from lib.saves.store import Store

GOLD = 3
_BEST_OF_ALL, _EVERYBODYS = "flower-medals", "flower-guests"
_PER_COUNT = 12  # a career's count holds this many, in two bits each


def checked(saved: bytes) -> bytes:
    if saved and (len(saved) != TRAIL_LENGTH or max(saved) > GOLD):
        sensible = [medal if medal <= GOLD else 0 for medal in saved + bytes(TRAIL_LENGTH)]
        raise PartlySenseless(bytes(sensible[:TRAIL_LENGTH]))
    return saved


def best_medals(store: Store) -> bytes:
    """The best that anyone has won."""
    return store.read(_BEST_OF_ALL, checked) or bytes(TRAIL_LENGTH)


def _place(number: int) -> tuple[str, int]:
    """The count that holds a garden's medal, and its lowest bit there."""
    return f"m{number // _PER_COUNT}", number % _PER_COUNT * 2


def medals_of(store: Store, who: int) -> bytes:
    """Until a person has won one, all medals are everybody's."""
    if who == GUEST:
        return store.read(_EVERYBODYS, checked) or best_medals(store)
    career = read_career(store, who)
    return bytes([career.get(name, 0) >> bit & GOLD for name, bit in map(_place, range(TRAIL_LENGTH))])


def _opened_by(medals: bytes) -> int:
    return min(TRAIL_LENGTH, len(medals.rstrip(b"\0")) + 1)


def open_gardens(store: Store) -> int:
    """How many someone has reached. A medal opens the next."""
    return _opened_by(best_medals(store))


def open_to(store: Store, who: int) -> int:
    """How many are open on this person's trail."""
    return max(_opened_by(medals_of(store, who)), _opened_by(medals_of(store, GUEST)))


def medal_for(garden: TrailGarden, score: int) -> int:
    return len([least for least in garden.medals if score >= least])


def _with(medals: bytes, number: int, medal: int) -> bytes:
    return medals[:number] + bytes((max(medal, medals[number]),)) + medals[number + 1 :]


def award(store: Store, who: int, number: int, medal: int) -> bool:
    """Keep a medal if it is this person's best in the garden so far, and say whether it was."""
    had, everybodys = medals_of(store, who)[number], medals_of(store, GUEST)
    if medal <= had:
        return False
    if who == GUEST:
        everybodys = _with(everybodys, number, medal)
    else:
        career, (name, bit) = read_career(store, who), _place(number)
        career[name] = career.get(name, 0) + ((medal - had) << bit)
        write_career(store, who, career)
    store.put(_EVERYBODYS, everybodys)
    store.put(_BEST_OF_ALL, _with(best_medals(store), number, medal))
    return True
