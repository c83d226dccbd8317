"""The set-up of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes
from games.flower_shower.garden import Garden
from games.flower_shower.garden_store import best_score, gardens
from games.flower_shower.teaching.tips import left_out
from lib.match import TYPED_DICE
from lib.play.setup import Setup
from lib.ui.icons import DIE, FLOWER, PENCIL
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class FlowerSetup(Setup):
    name = "flower-setup"
    manifest = MANIFEST
    _at = 0  # the garden's place on the shelf

    def option_rows(self) -> list[Row]:
        self._shelf = shelf = gardens(self.app.store)
        # The last game's garden may have been edited or deleted since.
        if self._at >= len(shelf) or shelf[self._at][1] != self.options:
            self._at = ([at for at in range(len(shelf)) if shelf[at][1] == self.options] or [0])[0]
        name, self.options = shelf[self._at]
        best = best_score(self.app.store, self.options)
        about = "No best solo score yet." if best is None else f"Best solo score: {best}"
        if self.flags & TYPED_DICE:
            dice = choice(DIE, "Dice", "real ones", "You roll, and type them in.", self._change_dice)
        else:
            dice = choice(DIE, "Dice", "built in", "The device rolls for you.", self._change_dice)
        return [choice(FLOWER, "Garden", name, about, self._change_garden), dice]

    def late_rows(self) -> list[Row]:
        return [command(PENCIL, "Own gardens", "Type in your printed sheet.", self._edit)]

    def left_out(self) -> str:
        return left_out(Garden(self.options))

    def _change_garden(self, step: int) -> None:
        self._at = (self._at + step) % len(self._shelf)
        self.options = self._shelf[self._at][1]

    def _change_dice(self, step: int) -> None:
        self.flags ^= TYPED_DICE

    def visited(self, edited: str) -> None:
        """Whoever has just edited a garden wants to play on it."""
        for at, (name, data) in enumerate(gardens(self.app.store)):
            if name == edited:
                self._at, self.options, self.index = at, data, 0

    def _edit(self) -> None:
        self.app.visit(routes.own_gardens)
