"""The set-up of Flower Shower on paper."""

from __future__ import annotations

from games.companion.paper import MANIFEST
from games.companion.parts.last_game import WORDS, LastGame
from games.flower_shower.garden import CROSS, Garden
from games.flower_shower.garden.choice import GardenChoice
from games.flower_shower.houses import HOUSE_A
from lib.play.new_game import NewGame
from lib.ui.icons import FLOWER
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class PaperSetup(NewGame):
    """Before the first of the gardens comes "any", for a sheet that the device does not know."""

    name = "paper-setup"
    manifest = MANIFEST
    start_note, last_note, players_note, help_label, help_note = WORDS

    def recall(self) -> None:
        self._last = LastGame(self.app, MANIFEST)
        self.players, data = self._last.players, self._last.choices
        self._garden = GardenChoice(self.app.store, data or HOUSE_A)
        self._is_known = self._garden.data == data

    def is_unfinished(self) -> bool:
        return self._last.is_unfinished

    def has_last_game(self) -> bool:
        return self._last.exists()

    def show_last_game(self) -> None:
        self._last.show()

    def at_stake(self) -> str:
        return super().at_stake() or self._last.at_stake()

    def choices(self) -> list[Row]:
        name, note = "any", "Play on until you add up."
        if self._is_known:
            name, note = self._garden.name, f"It stops after {Garden(self._garden.data).turns} turns."
        return [
            choice(FLOWER, "Garden" * (len(name) < 14), name, note, self._change_garden)
        ] + self.seat_rows()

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
        self._last.remember(self.players, choices)
        self._last.replace(game)
        self.app.play(MANIFEST)
