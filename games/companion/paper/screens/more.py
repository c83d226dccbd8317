"""What SELECT offers beside paper sheets: the scores, and every figure of the turn."""

from __future__ import annotations

from games.companion.paper.game import MAX_TURN
from games.companion.parts.menu_rows import Rows
from games.flower_shower.rules import DARK, SOLO_REROLLS
from lib.core.keys import SELECT
from lib.ui.icons import CROWN, DARK_DIE, DIE, NEXT, SEAT
from lib.ui.menu import Menu
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.paper.screens.dice import Play
    from games.companion.parts.trail import Trail
    from lib.ui.menu import Row


class PaperMore(Menu):
    name = "paper-more"
    closing_key = SELECT

    def enter(self, below: Play, trail: Trail) -> None:
        self.game, self._rows = below.game, Rows(below, trail)
        page(self.group, self.game.label or below.manifest.title)
        self.build()

    def rows(self) -> list[Row]:
        game, state = self.game, self.game.state
        rows = [
            self._rows.turn_to(CROWN, "Add up the sheets", "Sheets full? See who won.", "sheet"),
            self._rows.figure(NEXT, "Turn", game.turn, "Correct the count of turns.", self._change_turn),
        ]
        if game.players > 1:
            rows.append(self._rows.seat("Active", state.active, self._change_active))
        else:
            rows.append(
                self._rows.figure(DIE, "Rerolls left", state.rerolls, "In this game.", self._change_left)
            )
        if game.rolled():
            value = "open" if state.may_reroll else "used"
            rows.append(
                self._rows.figure(DIE, "Reroll", value, "Renews bonus rerolls too.", self._change_reroll)
            )
        return rows + [self._die_row(die) for die in range(1 + game.players) if game.rolled()]

    def _die_row(self, die: int) -> Row:
        dice = self.game.state.dice

        def change(step: int) -> None:
            dice[die] = (dice[die] - 1 + step) % 6 + 1

        icon, label = (DARK_DIE, "Dark die") if die == DARK else (SEAT + die - 1, "Light die")
        return self._rows.figure(icon, label, dice[die], "If a real die was rolled.", change)

    def _change_turn(self, step: int) -> None:
        self.game.turn = min(max(1, self.game.turn + step), self.game.last_turn or MAX_TURN)

    def _change_active(self, step: int) -> None:
        self.game.state.active = (self.game.state.active + step) % self.game.players

    def _change_left(self, step: int) -> None:
        state = self.game.state
        was_out = not state.rerolls
        state.rerolls = min(max(0, state.rerolls + step), SOLO_REROLLS)
        state.may_reroll = state.rerolls > 0 and self.game.rolled() and (state.may_reroll or was_out)

    def _change_reroll(self, step: int) -> None:
        state = self.game.state
        state.may_reroll = not state.may_reroll and state.rerolls > 0
        self.game.allow_bonuses(255)
