"""The pad's scores."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.figures import DIAL_KEYS, dial
from games.companion.pad import MANIFEST, routes
from games.companion.pad.game import Pad
from games.companion.pad.views.rows import Rows, longest
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK, HAPPY
from lib.ui.colours import AQUA, NAVY, WHITE
from lib.ui.fonts import BIG, TITLE_HEIGHT, note_line
from lib.ui.kit import FLUSH_RIGHT, WIDTH, Text, drop, layer, rect


class Play(Mode):
    """A passes the turn, B shows the dice and SELECT more. Up and down choose a seat, and left or right
    starts to dial its points: the directions then go on dialling, A adds the points and B drops them."""

    name = "pad-scores"
    manifest, model, pages = MANIFEST, Pad, routes.PAGES
    game: Pad

    def build(self) -> None:
        group = self.group
        rect(group, NAVY, 0, 0, WIDTH, TITLE_HEIGHT)
        self._round = Text(group, 4, 3, width=9, colour=WHITE, font=BIG)
        self._goal = Text(group, 96, 5, "", 12, AQUA, FLUSH_RIGHT)
        self._note = note_line(group)
        self._layout = (0, 0)
        layer(group)  # for the rows
        self._at = self._seat = -1
        self._points: int | None = None

    def paint(self) -> None:
        game = self.game
        if self._seat != game.seat or self._at >= game.players:
            self._at = self._seat = game.seat
        totals = game.ledger.totals[: game.players]
        ahead = game.winners() if self._points is None and min(totals) < max(totals) else []
        before = totals[self._at]
        totals[self._at] += self._points or 0
        if self._layout != (game.players, longest(totals)):
            self._layout = game.players, longest(totals)
            names = [self.app.store.seat_name(seat) for seat in range(game.players)]
            drop(self.group)
            self._rows = Rows(layer(self.group), names, longest(totals))
        self._rows.show(totals, [game.seat], ahead, game.seat)
        self._rows.point(self._at, self._points)
        self._round.show(f"Round {game.round}")
        self._goal.show("lowest wins" if game.lowest_wins else "highest wins")
        self.app.lights.turn(game.seat, game.players)
        if self._points is None:
            self._note.show("[<>]points [^]seat")
            self.legend = "[A]next turn[B]dice[SELECT]more"
        else:
            sign = "-" if self._points < 0 else "+"
            self._note.show(f"{before} {sign} {abs(self._points)} = {totals[self._at]}")
            self.legend = DIAL_KEYS + " [A]score [B]cancel"

    def key(self, key: int) -> None:
        game = self.game
        if key == A:
            self._confirm()
        elif across(key) or (down(key) and self._points is not None):
            self._points = dial(self._points or 0, key, self.app.keys.repeats, game.ledger.limits(self._at))
        elif down(key):
            self._at = (self._at + down(key)) % game.players
            self._rows.point(self._at, None)
            return
        elif key == B and self._points is not None:
            self._points = None
        elif key == B:
            self.turn_to("dice")
        elif key == SELECT and self._points is None:
            self.app.push(routes.more, self)
        self.paint()

    def _confirm(self) -> None:
        game = self.game
        if self._points is None:
            game.pass_turn()
        elif self._points:
            game.ledger.add(game.round, self._at, self._points)
        self.app.sound.play(HAPPY if self._points else CLICK)
        self._points = None
        self.save()
