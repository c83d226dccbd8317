"""Going round the gardens that can be played: the house's, one's own, and the open ones of the trail."""

from __future__ import annotations

from games.flower_shower.garden.store import shelf
from games.flower_shower.houses import HOUSES
from games.flower_shower.trail.gardens import trail_garden, trail_number
from games.flower_shower.trail.medals import open_gardens
from lib.languages import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def garden_name(store: Store, data: bytes) -> str:
    """In English, as it is stored. A garden that has since been edited or erased is just "Own garden"."""
    names = [name for name, other in shelf(store) if other == data]
    number = -1 if names else trail_number(data)
    return names[0] if names else trail_garden(number).name if number >= 0 else N_("Own garden")


class GardenChoice:
    """Starts on the garden with these bytes, or else on the first.

    `name`, in English, and `data` are the chosen one's.
    """

    def __init__(self, store: Store, data: bytes) -> None:
        self._shelf, self._open = shelf(store), open_gardens(store)
        places = [at for at, garden in enumerate(self._shelf) if garden[1] == data]
        number = -1 if places else trail_number(data)
        self._go_to(places[0] if places else len(self._shelf) + number if 0 <= number < self._open else 0)

    def _go_to(self, at: int) -> None:
        self._at = at % (len(self._shelf) + self._open)
        if self._at < len(self._shelf):
            self.name, self.data = self._shelf[self._at]
        else:
            garden = trail_garden(self._at - len(self._shelf))
            self.name, self.data = garden.name, garden.data

    def step(self, step: int) -> None:
        self._go_to(self._at + step)

    def is_first(self) -> bool:
        return self._at == 0

    def is_house(self) -> bool:
        return self._at < len(HOUSES)

    def go_to_shortest(self) -> None:
        """The trail's first, which is always open."""
        self._go_to(len(self._shelf))

    def go_to_own(self, name: str) -> None:
        self._go_to(([at for at, garden in enumerate(self._shelf) if garden[0] == name] or [self._at])[0])
