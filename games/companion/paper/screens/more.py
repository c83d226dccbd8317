"""What SELECT offers beside paper sheets: the scores, and every figure of the turn."""

from __future__ import annotations

from games.companion.bases.more import More
from games.companion.paper.game import MAX_TURN
from games.flower_shower.rules import DARK, SOLO_REROLLS
from lib.languages import _, pgettext
from lib.ui.icons import CROWN, DARK_DIE, DIE, NEXT, badge
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


class PaperMore(More):
    name = "paper-more"

    def rows(self) -> list[Row]:
        page, game = self.below, self.game
        rows = [
            self.answers(
                CROWN, _("Add up the sheets"), _("Sheets full? See who won."), page.turn_to, "sheet"
            ),
            choice(
                NEXT,
                pgettext("which", "Turn"),
                game.turn,
                _("Correct the count of turns."),
                self._change_turn,
            ),
        ]
        if game.players > 1:
            seat = game.active
            rows.append(
                choice(badge(seat), _("Active"), page.names[seat], _("Set whose turn it is."), self._pass)
            )
        else:
            rows.append(choice(DIE, _("Rerolls left"), game.rerolls, _("In this game."), self._change_left))
        if game.rolled():
            value = pgettext("a reroll", "open") if game.may_reroll else pgettext("a reroll", "used")
            label = pgettext("of a turn", "Reroll")
            rows.append(choice(DIE, label, value, _("Renews bonus rerolls too."), self._change_reroll))
            rows += [self._die_row(die) for die in range(1 + game.players)]
        return rows + self.undo_rows() + self.redo_rows()

    def key(self, key: int) -> None:
        """A change is saved at once, and can be undone."""
        before = self.game.pack()
        super().key(key)
        if self.game.pack() != before:
            self.below.save_step()
            self.update()

    def _die_row(self, die: int) -> Row:
        dice = self.game.dice

        def change(step: int) -> None:
            dice[die] = (dice[die] - 1 + step) % 6 + 1

        icon, label = (DARK_DIE, _("Dark die")) if die == DARK else (badge(die - 1), _("Light die"))
        return choice(icon, label, dice[die], _("If a real die was rolled."), change)

    def _change_turn(self, step: int) -> None:
        self.game.turn = min(max(1, self.game.turn + step), self.game.last_turn or MAX_TURN)

    def _pass(self, step: int) -> None:
        self.game.active = (self.game.active + step) % self.game.players

    def _change_left(self, step: int) -> None:
        game, was_out = self.game, not self.game.rerolls
        game.rerolls = min(max(0, game.rerolls + step), SOLO_REROLLS)
        game.may_reroll = game.rerolls > 0 and game.rolled() and (game.may_reroll or was_out)

    def _change_reroll(self, step: int) -> None:
        self.game.may_reroll = not self.game.may_reroll and self.game.rerolls > 0
        self.game.bonuses = 255
