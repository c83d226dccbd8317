"""One seat at its sheet: the cursor, the bonuses, the menu and the hint. play.py says who comes when."""

from __future__ import annotations

from games.flower_shower import MANIFEST, routes
from games.flower_shower.garden import CLOVER, IGNORE, NUDGE
from games.flower_shower.rules import LINE_MASK, REROLL_DARK, REROLL_LIGHT, split_write
from games.flower_shower.views import preview
from lib.core.keys import SELECT, A, across, down
from lib.play.turns import Turns
from lib.ui.kit import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.views.desk import Desk

_GLIMPSE_MS = 350


class SheetPlay(Turns):
    """Directions move the cursor, A writes, and SELECT has rerolls, bonuses, sheets and the hint."""

    manifest = MANIFEST
    desk: Desk
    line = bonuses = 0  # together, the write under the cursor
    is_writing = False
    _advised = 0  # a reroll that the hint has proposed, until the next key

    def leave(self) -> None:
        super().leave()
        self._advised = 0

    def show_cursor(self, state: FlowerShower) -> None:
        sheet = state.sheets[state.seat]
        self._open = [line for line in state.garden.lines if sheet.is_open(line)]
        self.desk.dice.show(state, state.seat, self.bonuses, state.number(self.bonuses))
        self.point(self.line if self.line in self._open else self._open[0])

    def point(self, line: int, came_from: int = -1) -> None:
        state = self.match.state
        self.line, self._came_from, number = line, came_from, state.number(self.bonuses)
        _, ignore, nudge = split_write(self.bonuses)
        spent = (ignore > 0) << IGNORE | (nudge > 0) << NUDGE
        self.desk.view.point(line, number)
        self.desk.say(preview.before(state.sheets[state.seat], line, number, spent))

    def write_key(self, key: int) -> None:
        if self._advised and key == A:
            self.act(self._advised)
        elif self._advised:
            self.refresh()
        elif key == SELECT:
            self.open_menu()
        elif self.is_thinking():
            pass  # a hint is on its way
        elif key == A:
            self.act(self.line + self.bonuses)
        elif down(key):
            self.point(self._open[(self._open.index(self.line) + down(key)) % len(self._open)])
        elif across(key):
            self._cross_over()

    def _cross_over(self) -> None:
        """Move to the other half of the sheet: back to where the cursor was, or else straight across."""
        view, here = self.desk.view, self.line
        level, nearest, least = view.level(here), here, HEIGHT
        for line in self._open:
            if (line < CLOVER) != (here < CLOVER):
                distance = -1 if line == self._came_from else abs(view.level(line) - level)
                if distance < least:
                    nearest, least = line, distance
        if nearest != here:
            self.point(nearest, here)

    def open_menu(self, only: int = -1) -> None:
        state = self.match.state
        self.app.push(
            routes.actions_menu, state if self.is_writing else None, self.bonuses, self.desk,
            self.act, self.arm, self.hint, self._look if state.players > 1 else None, only,
        )  # fmt: skip

    def arm(self, bonuses: int) -> None:
        self.bonuses = bonuses
        self.refresh()

    def _look(self) -> None:
        self.app.push(routes.all_sheets, self.match.state, self._peek)

    def _peek(self, seat: int) -> None:
        state = self.match.state
        self.desk.show(state, seat, min(state.turn + 1, state.garden.turns))
        self.desk.dice.show(state, seat)
        self.desk.say(f"Looking at {self.names[seat]}'s sheet", True)

    def suggest(self, action: int) -> None:
        state = self.match.state
        if action < REROLL_LIGHT:
            self.line, self.bonuses = action & LINE_MASK, action & ~LINE_MASK
            self.show_cursor(state)
        die = "dark" if action == REROLL_DARK else "light"
        if self.is_bot(state.seat):
            self.soon(action)
            if action < REROLL_LIGHT:
                self.app.after(_GLIMPSE_MS)
            else:
                self.desk.say(f"{self.names[state.seat]} rerolls the {die} die")
            return
        self.desk.say(routes.hint_reason()(state, action), True)
        self.mark_hinted()
        if action >= REROLL_LIGHT:
            self._advised, self.legend = action, f"[A]reroll the {die} die [B]no"
            self.desk.view.hide_cursor()
