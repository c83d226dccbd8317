"""The turn light and the tally of Ouch! with real cards: a row for each seat."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import Tally
from games.companion.figures import figure
from games.ouch.cards import COLOURS
from games.ouch.views.score_view import ANY_FLOWER, BOUQUET_TILE, MOST_RED
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK
from lib.game import leaders
from lib.ui.colours import CREAM, INK, NAVY, RED, SAND, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import CROWN, NONE, SEAT
from lib.ui.kit import (
    CENTRED,
    FLUSH_RIGHT,
    ICONS,
    NOTE_Y,
    WIDTH,
    Text,
    layer,
    load_art,
    put,
    recolour,
    rect,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

TOP, CELLS_X, CELL = 13, 14, 14
_POINTS = (
    (ANY_FLOWER, 71, 3),
    (BOUQUET_TILE, 87, 3),
    (MOST_RED, 105, 1),
)  # each category's picture, place and digits


class _Row:
    """With two or three seats there is room for the name, and for a larger total."""

    def __init__(self, group: Group, seat: int, name: str, y: int, height: int) -> None:
        self._seat = seat
        self._paper = rect(group, NAVY, 0, y, WIDTH, height - 1)
        self._texts = []
        self.y = middle = y + height // 2
        self._tall = height > 30
        if self._tall:
            self._texts.append(Text(group, CELLS_X + 1, middle - 15, name, font=BIG))
            self.y += 6
        sprite(group, ICONS, SEAT + seat, 0, middle - 6)
        self._crown = sprite(group, ICONS, NONE, 112, middle - 6)
        rect(group, CREAM, CELLS_X - 1, self.y - 7, COLOURS * CELL + 1, 13)
        self._figures = [Text(group, x, self.y - 5, width=width, align=CENTRED) for _, x, width in _POINTS]
        for x in range(CELLS_X + CELL - 1, CELLS_X + (COLOURS - 1) * CELL, CELL):
            rect(group, SAND, x, self.y - 7, 1, 13)
        self._total = figure(group, 124, middle - 7, 3, 2, FLUSH_RIGHT)
        self._large_total = figure(group, 124, middle - 11, 2, 3, FLUSH_RIGHT)
        self._texts += self._figures + [self._total, self._large_total]

    def show(self, points: tuple[int, int, int], lit: bool, ahead: bool) -> None:
        recolour(self._paper, SEATS[self._seat] if lit else NAVY)
        put(self._crown, 0, CROWN if ahead else NONE)
        for at, value in enumerate(points):
            self._figures[at].show(str(value))
        total = str(sum(points))
        large = self._tall and len(total) < 3
        self._total.show("" if large else total)
        self._large_total.show(total if large else "")
        for text in self._texts:
            text.tint(INK if lit else WHITE)


class Play(Mode):
    """A passes the turn and B passes it back. Left and right choose a colour, and run on into the other
    seats' rows; up and down count its flowers. SELECT shows more."""

    name = "cards-tally"
    legend = "[A]next turn[B]back[SELECT]more"
    manifest, model, pages = MANIFEST, Tally, routes.PAGES
    game: Tally

    def build(self) -> None:
        group, players = self.group, self.game.players
        rect(group, INK, 0, 0, WIDTH, NOTE_Y)
        rect(group, SAND, 0, 0, WIDTH, TOP - 1)
        flowers = load_art("/games/ouch/art/flowers")
        for colour in range(COLOURS):
            sprite(group, flowers, colour, CELLS_X + 1 + colour * CELL, 1)
        for icon, x, width in _POINTS:
            sprite(group, flowers, icon, x + width * 5 // 2 - 6, 0)
        Text(group, 133, 2, "total")
        height = (NOTE_Y + 1 - TOP) // players
        name = self.app.store.seat_name
        self._rows = [_Row(group, seat, name(seat), TOP + seat * height, height) for seat in range(players)]
        self._cursor = layer(group)
        rect(self._cursor, INK, -2, -4, CELL + 1, 15)
        rect(self._cursor, RED, -1, -3, CELL - 1, 13)
        self._cells = [figure(group, *self._place(at), 2) for at in range(players * COLOURS)]
        self._note = note_line(group)
        self._at, self._seat = 0, -1

    def _place(self, at: int) -> tuple[int, int]:
        return CELLS_X + 1 + at % COLOURS * CELL, self._rows[at // COLOURS].y - 4

    def paint(self) -> None:
        game, points = self.game, self.game.points()
        ahead = leaders([sum(row) for row in points]) if any(game.flowers) else []
        for seat, row in enumerate(self._rows):
            row.show(points[seat], seat == game.seat, seat in ahead)
        for at, cell in enumerate(self._cells):
            cell.show(str(game.flowers[at]))
        if self._seat != game.seat:
            self._seat = game.seat
            self._point(game.seat * COLOURS)
        self._note.show(self.app.store.seat_name(game.seat) + " [<>]colour [^]+/-")
        self.app.lights.turn(game.seat, game.players)

    def _point(self, at: int) -> None:
        self._cells[self._at].tint(INK)
        self._cells[at].tint(WHITE)
        self._at = at
        self._cursor.x, self._cursor.y = self._place(at)

    def key(self, key: int) -> None:
        if key == SELECT:
            self.app.push(routes.more, self)
        elif across(key):
            self._point((self._at + across(key)) % len(self._cells))
        elif key in (A, B):
            self.game.pass_turn(1 if key == A else -1)
            self._changed()
        elif down(key) and self.game.count(self._at, -down(key)):
            self._changed()

    def _changed(self) -> None:
        self.save()
        self.paint()
        self.app.sound.play(CLICK)
