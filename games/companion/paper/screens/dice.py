"""The dice of Flower Shower on paper."""

from __future__ import annotations

from games.companion.bases.trail_page import TrailPage
from games.companion.paper import MANIFEST
from games.companion.paper.game import Paper
from games.companion.paper.view import PaperView
from games.flower_shower.rules import DARK
from lib.core.keys import DOWN, UP, A, B, across
from lib.core.lights import HUES
from lib.core.sound import CLICK, RATTLE, SAD
from lib.languages import _
from lib.route import route
from lib.ui.fonts import note_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_more = route("games.companion.paper.screens.more.PaperMore")
NOWHERE = -1  # the cursor is otherwise on a die; alone, one place further on is the bonus reroll


class Play(TrailPage):
    """A rolls the next turn. Up points at the dark die, down at its holder's light die, and left and right
    at the other seats'; A then rerolls that die, and B does not. Otherwise B goes back a turn, and A then
    shows the same rolls again. SELECT shows more."""

    name = "paper-dice"
    manifest, model = MANIFEST, Paper
    pages = {
        "sheet": route("games.companion.paper.screens.sheet_entry.SheetEntry"),
        "result": route("games.companion.paper.screens.result.PaperResult"),
    }
    game: Paper

    def build(self) -> None:
        self._view = PaperView(self.group, self.game.players, self.faces)
        self._note, self._at = note_line(self.group), NOWHERE

    def _pointed_at(self) -> tuple[int, bool]:
        """The die under the cursor, and whether rerolling it takes a bonus."""
        return min(self._at, self.game.players), self._at not in (NOWHERE, DARK, 1 + self.game.active)

    def paint(self) -> None:
        self._view.show(self.game, self.names[self.game.active])
        self._paint_cursor()

    def _paint_cursor(self) -> None:
        game, active = self.game, self.game.active
        die, is_bonus = self._pointed_at()
        seat = die - 1 if is_bonus else active
        if not game.rolled():
            note, self.legend = _("Pencils ready?"), _("[A]roll[SELECT]more[START]pause")
        elif die == NOWHERE:
            first = _("[A]next turn") if game.later else _("[A]roll all")
            first = _("[A]add up") if game.is_last_turn() else first
            note = self._about_the_turn() + " " + _("[@]reroll")
            self.legend = first + _("[SELECT]more") + _("[B]undo") * self.b_undoes()
        elif not game.can_reroll(die, is_bonus):
            note, self.legend = _("No such reroll is left now."), _("[@]die [B]back [SELECT]more")
        else:
            own = _("Reroll the dark die?") if die == DARK else _("Reroll your light die?")
            note = _("{name}: bonus reroll?").format(name=self.names[seat]) if is_bonus else own
            self.legend = _("[A]reroll [@]die [B]keep them")
        self._view.point(die)
        self._note.show(self.note(note))
        self.app.lights.turn(seat, game.players)
        self.app.lights.mark(active, game.players, HUES[active])

    def _about_the_turn(self) -> str:
        game = self.game
        if game.later or game.is_last_turn():
            return _("An earlier roll.") if game.later else _("The last turn!")
        totals = " ".join([str(total) for total in game.before[: game.players]])
        return _("Before: {what}").format(what=totals) if game.before[0] else _("Write it down.")

    def key(self, key: int) -> None:
        game, own = self.game, 1 + self.game.active
        if key == B and self._at != NOWHERE:
            self._at, self.is_armed = NOWHERE, False
            self._paint_cursor()
        elif self.takes(key, _("An earlier roll.") * bool(game.later)):
            return
        elif key == A and self._at == NOWHERE and game.is_last_turn():
            self.turn_to("sheet")
        elif key == A and self._at == NOWHERE and game.later:
            self._go(1)
        elif key == A:
            self._roll()
        elif game.rolled():
            beside = 1 + ((self._at if self._at > DARK else own) - 1 + across(key)) % max(2, game.players)
            self._at = DARK if key == UP else own if key == DOWN else beside
            self._paint_cursor()

    def show_more(self) -> None:
        self._at = NOWHERE
        self.app.push(_more, self, self.game, _(self.game.label or MANIFEST.title))

    def can_undo(self) -> bool:
        return super().can_undo() or (bool(self.game.earlier) and self.game.turn > 1)

    def undo(self) -> None:
        """A correction, or else the last A."""
        if super().can_undo():
            super().undo()
        else:
            self._go(-1)

    def took_back(self, later: bytes) -> str:
        return _("Undone: a correction")

    def _go(self, step: int) -> None:
        self.game.go(step)
        self.save_for_good()
        self.paint()
        self.app.sound.play(CLICK)

    def _roll(self) -> None:
        app, game, remark = self.app, self.game, ""
        if self._at == NOWHERE:
            dice = range(1 + game.players)
            game.roll([app.dice.roll() for _die in dice])
        else:
            die, is_bonus = self._pointed_at()
            if not game.can_reroll(die, is_bonus):
                app.sound.play(SAD)
                return
            dice, was, face = range(die, die + 1), game.dice[die], app.dice.roll()
            game.reroll(die, is_bonus, face)
            words = _("Rerolled: {number} again.") if face == was else _("Rerolled: {number} became {other}.")
            remark = words.format(number=was, other=face)
        self._at = NOWHERE
        self.save_for_good()
        self.paint()
        app.sound.play(RATTLE)
        app.animate(self._tumble(dice, remark))

    def _tumble(self, dice: range, remark: str) -> Iterator[int]:
        yield from self._view.tumble(dice)
        self._view.land(self.game)
        yield 60
        self.remark = remark
        self.paint()
