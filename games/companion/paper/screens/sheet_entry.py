"""Entering each seat's category totals from its paper sheet."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.figures import DIAL_KEYS, dial, figure
from games.companion.paper import MANIFEST, routes
from games.companion.paper.game import LIMITS, Paper
from games.flower_shower.scoring import CATEGORIES
from games.flower_shower.views import tiles
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK
from lib.ui.colours import CREAM, INK, NAVY, SAND, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import SEAT
from lib.ui.kit import FLUSH_RIGHT, ICONS, NOTE_Y, WIDTH, Text, layer, load_art, panel, recolour, rect, sprite

ROWS, LEFT_EDGE, TOP_EDGE, ROW_PITCH, TOTAL_Y = len(CATEGORIES), 53, 40, 13, 94
_NOTES = (
    "All the rows together.",
    "The clover's points.",
    "They cost, so dial down.",
    "No stalks? Leave it at 0.",
)


class SheetEntry(Mode):
    """The directions dial a figure and A keeps it; the first time through, that leads on to the next.
    B stops dialling: the directions then choose a figure, A changes it, SELECT shows the result, and B
    goes back to the dice."""

    name, page = "paper-sheet", "sheet"
    manifest, model, pages = MANIFEST, Paper, routes.PAGES
    game: Paper

    def build(self) -> None:
        group, players = self.group, self.game.players
        rect(group, CREAM, 0, 0, WIDTH, NOTE_Y)
        rect(group, SAND, 0, TOTAL_Y, WIDTH, NOTE_Y - TOTAL_Y)
        rect(group, INK, 0, TOTAL_Y - 1, WIDTH, 1)
        self._bar = rect(group, NAVY, 0, 0, WIDTH, 27)
        self._heading = [Text(group, 4, y, width=8, font=BIG) for y in (1, 13)]
        self._heading.append(figure(group, 86, 3, 4, 3, FLUSH_RIGHT))
        self._cursor = layer(group)
        self._paper = panel(self._cursor, WHITE, -2, -3, 27, 13)
        art = load_art(tiles.GARDEN_ART)
        for row, name in enumerate(CATEGORIES):
            sprite(group, art, tiles.OF_CATEGORY[row], 1, TOP_EDGE + 2 + row * ROW_PITCH)
            Text(group, 14, TOP_EDGE + 3 + row * ROW_PITCH, name)
        Text(group, 4, TOTAL_Y + 1, "Total", font=BIG)
        self._pitch = min(36, (WIDTH - LEFT_EDGE) // players)
        self._cells = [figure(group, *self._place(at), 4) for at in range(players * ROWS)]
        self._totals = []
        for seat in range(players):
            x = self._place(seat * ROWS)[0]
            sprite(group, ICONS, SEAT + seat, x + 6, 28)
            self._totals.append(figure(group, x, TOTAL_Y + 3, 4))
        self._note = note_line(group)
        self._at = self.game.entered % len(self._cells)
        self._dialling = self.game.entered < len(self._cells)
        self._value = self.game.points[self._at]

    def _place(self, at: int) -> tuple[int, int]:
        return LEFT_EDGE + 2 + at // ROWS * self._pitch, TOP_EDGE + 4 + at % ROWS * ROW_PITCH

    def paint(self) -> None:
        game, (seat, row) = self.game, divmod(self._at, ROWS)
        points = game.points[:]
        points[self._at] = self._value
        for at, cell in enumerate(self._cells):
            cell.show(str(points[at]))
        for at, total in enumerate(self._totals):
            total.show(str(sum(points[at * ROWS : at * ROWS + ROWS])))
        recolour(self._bar, SEATS[seat] if self._dialling else NAVY)
        recolour(self._paper, SEATS[seat] if self._dialling else WHITE)
        words = self.app.store.seat_name(seat), CATEGORIES[row], str(self._value)
        for at, text in enumerate(self._heading):
            text.tint(INK if self._dialling else WHITE)
            text.show(words[at])
        self._cursor.x, self._cursor.y = self._place(self._at)
        self._note.show(_NOTES[row] if self._dialling else "[@]choose a figure")
        self.legend = f"{DIAL_KEYS} [A]keep [B]cancel" if self._dialling else "[A]change[SELECT]result[B]dice"
        self.app.lights.turn(seat, game.players)

    def key(self, key: int) -> None:
        game, (seat, row) = self.game, divmod(self._at, ROWS)
        if key == SELECT and not self._dialling:
            game.entered = len(self._cells)
            self.turn_to("result")
        elif key == A and self._dialling:
            self._keep()
        elif key == B and not self._dialling:
            self.turn_to("play")
        elif key in (A, B):
            self._dialling = key == A
        elif self._dialling:
            self._value = dial(self._value, key, self.app.keys.repeats, LIMITS[row])
        else:
            self._at = (seat + across(key)) % game.players * ROWS + (row + down(key)) % ROWS
        if key == A or not self._dialling:
            self._value = game.points[self._at]
        self.paint()

    def _keep(self) -> None:
        game = self.game
        game.points[self._at] = self._value
        self._dialling = self._at == game.entered
        if self._dialling:
            game.entered += 1
            self._at = game.entered % len(self._cells)
            if not self._at:
                self.turn_to("result")
        self.save()
        self.app.sound.play(CLICK)
