"""The set-up of Flower Shower on paper."""

from __future__ import annotations

from games.companion.bases.table_setup import TableSetup
from games.companion.paper import MANIFEST
from games.flower_shower.garden import CROSS, Garden
from games.flower_shower.garden.choice import GardenChoice
from games.flower_shower.houses import HOUSE_A
from lib.languages import _, ngettext, pgettext
from lib.ui.icons import FLOWER
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class PaperSetup(TableSetup):
    """Before the first of the gardens comes "any", for a sheet that the device does not know."""

    name = "paper-setup"
    manifest = MANIFEST

    def recall(self) -> None:
        super().recall()
        self._garden = GardenChoice(self.app.store, self.last_choices or HOUSE_A)
        self._is_known = self._garden.data == self.last_choices

    def choices(self) -> list[Row]:
        name, note = pgettext("a garden", "any"), _("Play on until you add up.")
        if self._is_known:
            name, turns = _(self._garden.name), Garden(self._garden.data).turns
            note = ngettext("It stops after {count} turn.", "It stops after {count} turns.", turns).format(
                count=turns
            )
        garden = choice(FLOWER, _("Garden") * (len(name) < 14), name, note, self._change_garden)
        return [garden] + self.seat_rows()

    def _change_garden(self, step: int) -> None:
        garden, was_known = self._garden, self._is_known
        self._is_known = not (was_known and step < 0 and garden.is_first())
        if self._is_known and (was_known or step < 0):
            garden.step(step)
            self._is_known = not (step > 0 and garden.is_first())

    def start(self) -> None:
        from games.companion.paper.game import fresh

        choices, game = b"", fresh(self.players)
        if self._is_known:
            choices, garden = self._garden.data, Garden(self._garden.data)
            game = fresh(self.players, self._garden.name, garden.turns, garden.droplets[CROSS] > 0)
        self.begin(game, choices)
