"""The set-up of Flower Shower."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.garden import Garden
from games.flower_shower.garden.choice import GardenChoice
from games.flower_shower.garden.store import best_score
from lib.languages import _, ngettext
from lib.match import TYPED_DICE
from lib.play.setup import Setup
from lib.route import route
from lib.ui.icons import DARK_DIE, DIE, FLOWER, PENCIL, STAR
from lib.ui.rows import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.ui.rows import Row


class FlowerSetup(Setup):
    name = "flower-setup"
    manifest = MANIFEST
    has_little_kids = True
    _before_short = b""  # the garden that was chosen until a little kid sat down

    def enter(self, *bookmark: Any) -> None:
        """Its own part of the bookmark is last: the garden that was edited during the visit, if one was."""
        self._edited: list[str] = bookmark[-1] if bookmark else []
        super().enter(*bookmark[:-1])
        if self._edited:
            self._edited = []
            self.point_at_start()

    def bookmark(self) -> tuple[Any, ...]:
        return super().bookmark() + (self._edited,)

    def recall(self) -> None:
        super().recall()
        self._gardens = GardenChoice(self.app.store, self.options)
        for name in self._edited:
            self._gardens.go_to_own(name)
        was_chosen = self._choices or self.app.store.get("flower-setup")
        self._had_little_kid = bool(was_chosen) and self.seats_a_little_kid()

    def _suit_the_table(self) -> None:
        """A little kid who sits down turns a house garden into the short one, until they leave again."""
        has_little_kid = self.seats_a_little_kid()
        if has_little_kid and not self._had_little_kid and self._gardens.is_house():
            self._before_short = self._gardens.data
            self._gardens.go_to_shortest()
        elif self._before_short and not has_little_kid:
            self._gardens, self._before_short = GardenChoice(self.app.store, self._before_short), b""
        self._had_little_kid = has_little_kid

    def option_rows(self) -> list[Row]:
        self._suit_the_table()
        name, self.options = _(self._gardens.name), self._gardens.data
        turns, best = Garden(self.options).turns, best_score(self.app.store, self.options)
        if best is None:
            about = ngettext("{count} turn.", "{count} turns.", turns)
        else:
            about = ngettext("{count} turn. Best alone: {score}", "{count} turns. Best alone: {score}", turns)
        return [choice(FLOWER, _("Garden"), name, about.format(count=turns, score=best), self._change_garden)]

    def extra_rows(self) -> list[Row]:
        visit = self.app.visit
        trail_map = route("games.flower_shower.trail.trail_map.TrailMap")
        lobby = route("games.flower_shower.challenge.lobby.Lobby")
        return [
            command(STAR, _("Garden trail"), _("24 solo gardens, with medals."), lambda: visit(trail_map)),
            command(DARK_DIE, _("The same dice"), _("A code to challenge a friend."), lambda: visit(lobby)),
        ]

    def late_rows(self) -> list[Row]:
        if self.flags & TYPED_DICE:
            dice = choice(DIE, _("Dice"), _("real ones"), _("You roll, and type them in."), self._change_dice)
        else:
            dice = choice(DIE, _("Dice"), _("built in"), _("The device rolls for you."), self._change_dice)
        return [dice, command(PENCIL, _("Own gardens"), _("Type in your printed sheet."), self._edit)]

    def left_out(self) -> str:
        from games.flower_shower.teaching.tips import left_out

        return left_out(Garden(self.options))

    def _change_garden(self, step: int) -> None:
        self._gardens.step(step)
        self._before_short = b""

    def _change_dice(self, step: int) -> None:
        self.flags ^= TYPED_DICE

    def _edit(self) -> None:
        self.app.visit(route("games.flower_shower.garden.own_gardens.OwnGardens"), self._edited.append)
