"""The turn light and the tally of Ouch! with real cards: a row for each seat."""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.bases.trail_page import TrailPage
from games.companion.cards import MANIFEST
from games.companion.cards.game import MAX_FLOWERS, Tally
from games.companion.views.figures import Fitted, figure
from games.companion.views.seat_tag import SeatTag
from games.ouch.cards import COLOURS
from games.ouch.views.tiles import ANY_FLOWER, BOUQUET_TILE, MOST_RED
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _, pgettext
from lib.route import route
from lib.ui.colours import CREAM, INK, NAVY, RED, SAND, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, load_art, recolour, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

_more = route("games.companion.cards.screens.more.CardsMore")
TOP, CELLS_X, CELL = 13, 26, 14
_POINTS = ((ANY_FLOWER, 83, 3), (BOUQUET_TILE, 99, 3), (MOST_RED, 116, 1))  # picture, place and digits


class _Row:
    """With two or three seats there is room for the name, and for a larger total."""

    def __init__(self, group: Group, seat: int, name: str, face: int, y: int, height: int) -> None:
        self._seat, self._paper = seat, rect(group, NAVY, 0, y, WIDTH, height - 1)
        middle, is_tall = y + height // 2, height > 30
        self.y = middle + 6 * is_tall
        SeatTag(group, FACES, 0, middle - 6).show(seat, face)
        self._name = Text(group, CELLS_X + 1, middle - 15, name * is_tall, font=BIG)
        rect(group, CREAM, CELLS_X - 1, self.y - 7, COLOURS * CELL + 1, 13)
        self._figures = [Text(group, x, self.y - 5, width=width, align=CENTRED) for _, x, width in _POINTS]
        for x in range(CELLS_X + CELL - 1, CELLS_X + (COLOURS - 1) * CELL, CELL):
            rect(group, SAND, x, self.y - 7, 1, 13)
        self._total = Fitted(group, 123, y + 1, 35, height - 3)

    def show(self, points: tuple[int, int, int], lit: bool) -> None:
        ink = INK if lit else WHITE
        recolour(self._paper, SEATS[self._seat] if lit else NAVY)
        self._name.tint(ink)
        for text, value in zip(self._figures, points):
            text.tint(ink)
            text.show(str(value))
        self._total.show(str(sum(points)), 2, ink)


class Play(TrailPage):
    """A passes the turn and B undoes. Left and right choose a colour, and run on into the other
    seats' rows; up and down count its flowers. SELECT shows more."""

    name = "cards-tally"
    manifest, model = MANIFEST, Tally
    pages = {"result": route("games.companion.cards.screens.result.CardsResult")}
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
        Text(group, 133, 2, pgettext("5 letters", "total"))
        height = (NOTE_Y + 1 - TOP) // players
        self._rows = [
            _Row(group, seat, name, self.faces[seat], TOP + seat * height, height)
            for seat, name in enumerate(self.names)
        ]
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
        for seat, row in enumerate(self._rows):
            row.show(points[seat], seat == game.seat and not self.corrects())
        for at, cell in enumerate(self._cells):
            cell.show(str(game.flowers[at]))
        if self._seat != game.seat:
            self._seat = game.seat
            self._point(game.seat * COLOURS)
        if self.corrects():
            self._note.show(self.note(_("[<>]colour [^]+/-")))
            self.legend = _("[SELECT]save [B]undo") if self.can_undo() else _("[SELECT]save [B]cancel")
        else:
            self._note.show(self.note(_("{name} [<>]colour [^]+/-").format(name=self.names[game.seat])))
            self.legend = _("[A]next turn") + _("[SELECT]more") + _("[B]undo") * self.b_undoes()
            self.app.lights.turn(game.seat, game.players)

    def _point(self, at: int) -> None:
        self._cells[self._at].tint(INK)
        self._cells[at].tint(WHITE)
        self._at = at
        self._cursor.x, self._cursor.y = self._place(at)

    def key(self, key: int) -> None:
        game = self.game
        if self.corrects() and (key == SELECT or (key == B and not self.can_undo())):
            self.close_result([game.pack()] * (key == SELECT))
        elif self.takes(key):
            return
        elif across(key):
            self._point((self._at + across(key)) % len(self._cells))
        elif key == A and not self.corrects():
            game.seat = (game.seat + 1) % game.players
            self.save_and_show()
        elif down(key) and 0 <= game.flowers[self._at] - down(key) <= MAX_FLOWERS:
            game.flowers[self._at] -= down(key)
            self.save_and_show()

    def show_more(self) -> None:
        self.app.push(_more, self, self.game, _(MANIFEST.title))

    def took_back(self, later: bytes) -> str:
        """The cursor goes to the count that has changed."""
        for at, count in enumerate(Tally(later).flowers):
            if count != self.game.flowers[at]:
                self._point(at)
                return _("Undone: {name}'s {what}").format(name=self.names[at // COLOURS], what=count)
        return _("Undone: passing the turn")
