"""The pad's scores: the last rows of the sheet, and wheels for the seat whose score is due."""

from __future__ import annotations

from games.companion.pad import routes
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.scoring.sheet import OPENING, ROWS_IN_VIEW
from games.companion.pad.screens.pad_page import PadPage
from games.companion.pad.views.grid import Grid
from games.companion.parts.trail import Trail
from games.companion.views import wheels
from lib.core.keys import SELECT, A, B
from lib.play.seat_look import Portrait, ink_on
from lib.ui.colours import INK, SEATS
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import NOTE_Y, WIDTH, Text, layer, recolour, rect

_PANEL_Y, _DIGITS = 76, 4
_LIMITS = -9999, 9999


class Play(PadPage):
    """The directions work the wheels, and A writes the score and moves on. B sets the wheels back to 0, or
    else undoes. SELECT shows more."""

    name, page = "pad-scores", "scores"

    def build(self) -> None:
        self.trail = Trail(self)
        group = self.group
        self._grid = Grid(group, self.names, self.faces, ROWS_IN_VIEW + 1)
        rect(group, INK, 0, _PANEL_Y, WIDTH, 1)
        self._panel = rect(group, INK, 0, _PANEL_Y + 1, WIDTH, NOTE_Y - _PANEL_Y - 1)
        self._portrait = Portrait(layer(group, 1, _PANEL_Y + 5, 2), self._grid.face_art, 0, 0)
        self._name = Text(group, 28, _PANEL_Y + 3, width=8, font=BIG)
        self._outcome = Text(group, 27, _PANEL_Y + 17, width=13)
        self.wheels = wheels.Wheels(group, WIDTH - 2 - wheels.width_of(_DIGITS), _PANEL_Y + 3, _DIGITS)
        self.wheels.set(0, _LIMITS)
        self._note = note_line(group)

    def paint(self) -> None:
        game, seat = self.game, self.game.seat
        row = game.sheet.row_for(game.round, seat)
        self._grid.show(
            game, game.sheet, row, seat, range(OPENING if any(game.sheet.opening) else 0, row + 1)
        )
        recolour(self._panel, SEATS[seat])
        self._portrait.show(seat, self.faces[seat])
        self._name.tint(ink_on(seat))
        self._name.show(self.names[seat])
        self._outcome.tint(ink_on(seat))
        self._paint_outcome()
        self.app.lights.turn(seat, game.players)

    def _paint_outcome(self) -> None:
        game, points = self.game, self.wheels.value()
        total, rounds = game.sheet.total_after(game.seat, points), game.rules.rounds
        if not points:
            outcome = f"round {game.round}" + f"/{rounds}" * (rounds > 0)
        elif not game.counts_down:
            outcome = f"total {total}"
        else:
            outcome = "bust!" if total == game.sheet.totals[game.seat] else f"{total} left"
        self._outcome.show(outcome)
        target = game.rules.target * (not game.counts_down)
        self._note.show(self.remark or wheels.WHEEL_KEYS + f"  end: {target}" * (target != 0))
        self.remark = ""
        self.legend = "[A]write[SELECT]more" + (
            "[B]clear" if points else "[B]undo" if self.trail.can_undo() else "[B]dice"
        )

    def key(self, key: int) -> None:
        game = self.game
        if key == SELECT:
            self.app.push(routes.more, self)
        elif key == A:
            if game.is_over() or self.score(self.wheels.value()):
                self.wheels.set(0, _LIMITS)
            self.go_on("scores" if game.rules.dice == NO_DICE else "dice")
        elif key != B:
            self.wheels.key(key)
            self._paint_outcome()
        elif self.wheels.value():
            self.wheels.set(0, _LIMITS)
            self._paint_outcome()
        elif self.trail.can_undo():
            self.undo()
        else:
            self.turn_to("dice")
