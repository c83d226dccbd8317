"""The set-up of Flower Shower on paper."""

from __future__ import annotations

from games.companion.bases.table_setup import TableSetup
from games.companion.paper import MANIFEST
from games.companion.routes import shelf
from games.flower_shower.garden import CROSS, HOUSE_A, Garden
from games.flower_shower.garden.choice import GardenChoice
from lib.ui.icons import FLOWER
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class PaperSetup(TableSetup):
    """Before the first of the gardens comes "any", for a sheet that the device does not know."""

    name = "paper-setup"
    manifest = MANIFEST
    reopens = True

    def go_back(self) -> None:
        self.app.go(shelf, 0)

    def own_choices(self) -> bytes:
        return self._garden.data * self._is_known

    def recall(self) -> None:
        super().recall()
        data = self.last_choices()[1:]
        self._garden = GardenChoice(self.app.store, data or HOUSE_A)
        self._is_known = self._garden.data == data

    def choices(self) -> list[Row]:
        name, note = "any", "Play on until you add up."
        if self._is_known:
            name, note = self._garden.name, f"It stops after {Garden(self._garden.data).turns} turns."
        return [
            choice(FLOWER, "Garden" * (len(name) < 14), name, note, self._change_garden)
        ] + super().choices()

    def _change_garden(self, step: int) -> None:
        garden, was_known = self._garden, self._is_known
        self._is_known = not (was_known and step < 0 and garden.is_first())
        if self._is_known and (was_known or step < 0):
            garden.step(step)
            self._is_known = not (step > 0 and garden.is_first())

    def start(self) -> None:
        from games.companion.paper.game import fresh

        if self._is_known:
            garden = Garden(self._garden.data)
            self.lay_out(fresh(self.players, self._garden.name, garden.turns, garden.droplets[CROSS] > 0))
        else:
            self.lay_out(fresh(self.players))
        self.app.play(MANIFEST)
