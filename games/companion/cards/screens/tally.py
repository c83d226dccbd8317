"""The turn light and the tally of Ouch! with real cards: a row for each seat."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.cards import MANIFEST, routes
from games.companion.cards.game import Tally
from games.companion.parts.trail import Trail
from games.companion.views.figures import figure
from games.companion.views.seat_tag import SeatTag
from games.ouch.cards import COLOURS
from games.ouch.views.tiles import ANY_FLOWER, BOUQUET_TILE, MOST_RED
from lib.core.keys import SELECT, A, B, across, down
from lib.play.seat_look import face_art
from lib.ui.colours import CREAM, INK, NAVY, RED, SAND, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import CENTRED, FLUSH_RIGHT, NOTE_Y, WIDTH, Text, layer, load_art, recolour, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

TOP, CELLS_X, CELL = 13, 26, 14
_POINTS = ((ANY_FLOWER, 83, 3), (BOUQUET_TILE, 99, 3), (MOST_RED, 117, 1))  # picture, place and digits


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
        self.middle = middle
        rect(group, CREAM, CELLS_X - 1, self.y - 7, COLOURS * CELL + 1, 13)
        self._figures = [Text(group, x, self.y - 5, width=width, align=CENTRED) for _, x, width in _POINTS]
        for x in range(CELLS_X + CELL - 1, CELLS_X + (COLOURS - 1) * CELL, CELL):
            rect(group, SAND, x, self.y - 7, 1, 13)
        self._total = figure(group, 124, middle - 7, 3, 2, FLUSH_RIGHT)
        self._large_total = figure(group, 124, middle - 11, 2, 3, FLUSH_RIGHT)
        self._texts += self._figures + [self._total, self._large_total]

    def show(self, points: tuple[int, int, int], lit: bool) -> None:
        recolour(self._paper, SEATS[self._seat] if lit else NAVY)
        for at, value in enumerate(points):
            self._figures[at].show(str(value))
        total = str(sum(points))
        large = self._tall and len(total) < 3
        self._total.show("" if large else total)
        self._large_total.show(total if large else "")
        for text in self._texts:
            text.tint(INK if lit else WHITE)


class Play(Mode):
    """A passes the turn and B undoes. Left and right choose a colour, and run on into the other
    seats' rows; up and down count its flowers. SELECT shows more."""

    name = "cards-tally"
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
        self._rows = [
            _Row(group, seat, name, TOP + seat * height, height) for seat, name in enumerate(self.names)
        ]
        faces = face_art(self.faces)
        for seat, row in enumerate(self._rows):
            SeatTag(group, faces, 0, row.middle - 6).show(seat, self.faces[seat])
        self._cursor = layer(group)
        rect(self._cursor, INK, -2, -4, CELL + 1, 15)
        rect(self._cursor, RED, -1, -3, CELL - 1, 13)
        self._cells = [figure(group, *self._place(at), 2) for at in range(players * COLOURS)]
        self._note = note_line(group)
        self._trail, self._at, self._seat = Trail(self), 0, -1

    def _place(self, at: int) -> tuple[int, int]:
        return CELLS_X + 1 + at % COLOURS * CELL, self._rows[at // COLOURS].y - 4

    def paint(self) -> None:
        game, points = self.game, self.game.points()
        for seat, row in enumerate(self._rows):
            row.show(points[seat], seat == game.seat and not self.kept)
        for at, cell in enumerate(self._cells):
            cell.show(str(game.flowers[at]))
        if self._seat != game.seat:
            self._seat = game.seat
            self._point(game.seat * COLOURS)
        if self.kept:
            self._note.show("[<>]colour [^]+/-")
            self.legend = "[SELECT]save [B]" + ("undo" if self._trail.can_undo() else "cancel")
        else:
            self._note.show(self.names[game.seat] + " [<>]colour [^]+/-")
            self.legend = "[A]next turn[SELECT]more" + "[B]undo" * self._trail.can_undo()
            self.app.lights.turn(game.seat, game.players)

    def _point(self, at: int) -> None:
        self._cells[self._at].tint(INK)
        self._cells[at].tint(WHITE)
        self._at = at
        self._cursor.x, self._cursor.y = self._place(at)

    def key(self, key: int) -> None:
        if key == B and self._trail.can_undo():
            self._undo()
        elif key in (B, SELECT) and self.kept:
            self.kept.close(self.game if key == SELECT else None)
        elif key == SELECT:
            self.app.push(routes.more, self, self._trail)
        elif across(key):
            self._point((self._at + across(key)) % len(self._cells))
        elif key == A and not self.kept:
            self.game.pass_turn(1)
            self._trail.save_and_show()
        elif down(key) and self.game.count(self._at, -down(key)):
            self._trail.save_and_show()

    def _undo(self) -> None:
        """The cursor goes to the count that has changed."""
        before = self.game.flowers
        self._trail.undo()
        self.paint()
        for at, count in enumerate(self.game.flowers[: len(before)]):
            if count != before[at]:
                self._point(at)
