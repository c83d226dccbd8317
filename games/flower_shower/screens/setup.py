"""The set-up of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.garden import Garden
from games.flower_shower.garden.choice import GardenChoice
from games.flower_shower.garden.store import best_score
from games.flower_shower.teaching.tips import left_out
from lib.match import TYPED_DICE
from lib.play.setup import Setup
from lib.route import route
from lib.ui.icons import DARK_DIE, DIE, FLOWER, PENCIL, STAR
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class FlowerSetup(Setup):
    name = "flower-setup"
    manifest = MANIFEST

    def recall(self) -> None:
        super().recall()
        self._gardens = GardenChoice(self.app.store, self.options)

    def option_rows(self) -> list[Row]:
        name, self.options = self._gardens.name, self._gardens.data
        best = best_score(self.app.store, self.options)
        about = "No best solo score yet." if best is None else f"Best solo score: {best}"
        if self.flags & TYPED_DICE:
            dice = choice(DIE, "Dice", "real ones", "You roll, and type them in.", self._change_dice)
        else:
            dice = choice(DIE, "Dice", "built in", "The device rolls for you.", self._change_dice)
        return [choice(FLOWER, "Garden", name, about, self._change_garden), dice]

    def extra_rows(self) -> list[Row]:
        visit = self.app.visit
        trail_map = route("games.flower_shower.trail.trail_map.TrailMap")
        lobby = route("games.flower_shower.challenge.lobby.Lobby")
        return [
            command(STAR, "Garden trail", "24 solo gardens, with medals.", lambda: visit(trail_map)),
            command(DARK_DIE, "The same dice", "A code to challenge a friend.", lambda: visit(lobby)),
        ]

    def late_rows(self) -> list[Row]:
        return [command(PENCIL, "Own gardens", "Type in your printed sheet.", self._edit)]

    def left_out(self) -> str:
        return left_out(Garden(self.options))

    def _change_garden(self, step: int) -> None:
        self._gardens.step(step)

    def _change_dice(self, step: int) -> None:
        self.flags ^= TYPED_DICE

    def uncovered(self) -> None:
        self._gardens = GardenChoice(self.app.store, self.options)  # it may have been erased
        super().uncovered()

    def _edited(self, edited: str) -> None:
        """Whoever has just edited a garden wants to play on it."""
        self._gardens = GardenChoice(self.app.store, self.options)
        self._gardens.go_to_own(edited)
        self.update()
        self.point_at_start()

    def _edit(self) -> None:
        self.app.push(route("games.flower_shower.garden.own_gardens.OwnGardens"), self._edited)
