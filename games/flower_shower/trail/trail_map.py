"""The map of the trail: a winding path of gardens, with the medal that each has won."""

from __future__ import annotations

from games.flower_shower.screens.solo import start_solo, unless_refused
from games.flower_shower.trail.gardens import TRAIL_LENGTH, trail
from games.flower_shower.trail.medals import open_gardens, read_medals
from games.flower_shower.views.tiles import MEDAL_ART, PADLOCK
from lib.core.keys import SELECT, A, B, across, down
from lib.core.lights import HUES
from lib.people import routes
from lib.people.seating import Seating
from lib.play.seat_look import Portrait
from lib.ui.colours import CREAM, LIME, NAVY, SAND, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.kit import FACE_ART, FLUSH_RIGHT, NOTE_Y, WIDTH, Text, layer, load_art, put, rect, reveal, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_COLUMNS, _ROWS, _SIZE = 6, 4, 13
_BAR, _PANEL = 14, 93
_CLINK, _CREAK = (1319, 60, 1760, 200), (392, 60, 523, 60, 784, 120)


def _column(number: int) -> int:
    """Every other row runs from right to left."""
    row, column = divmod(number, _COLUMNS)
    return _COLUMNS - 1 - column if row % 2 else column


def _corner(number: int) -> tuple[int, int]:
    return 9 + 26 * _column(number), 19 + 19 * (number // _COLUMNS)


class TrailMap(Screen):
    """The directions move along the path, A plays a garden, and SELECT picks who does."""

    name = "flower-trail"
    legend = "[A]play [SELECT]who? [B]back"

    def enter(self, at: int = -1, has_won: bool = False) -> None:
        """It opens on the last open garden, or on the one that was just played, perhaps for a new medal."""
        group, store = self.group, self.app.store
        self.app.lights.off()
        self._medals, self._open = read_medals(store), open_gardens(store)
        self._gardens, self._art = list(trail()), load_art(MEDAL_ART)
        self._draw_path()
        self._stones = [sprite(group, self._art, self._tile(at), *_corner(at)) for at in range(TRAIL_LENGTH)]
        rect(group, NAVY, 0, 0, WIDTH, _BAR)
        self._portrait = Portrait(group, load_art(FACE_ART), 2, 1)
        self._title = Text(group, 18, 1, width=16, colour=WHITE, font=BIG)
        won = TRAIL_LENGTH - list(self._medals).count(0)
        Text(group, WIDTH - 42, 3, f"{won} of {TRAIL_LENGTH}", 8, WHITE, FLUSH_RIGHT)
        rect(group, CREAM, 0, _PANEL, WIDTH, NOTE_Y - _PANEL)
        for medal in range(3):
            sprite(group, self._art, 1 + medal, 17 + 46 * medal, _PANEL)
        self._wanted = [Text(group, 33 + 46 * medal, _PANEL + 1, width=3, font=BIG) for medal in range(3)]
        self._note, self._frame = note_line(group), Frame(group)
        self.uncovered()
        self._point(self._open - 1 if at < 0 else at)
        if has_won:
            self.app.animate(self._award(at))

    def _tile(self, number: int) -> int:
        return self._medals[number] if number < self._open else PADLOCK

    def _draw_path(self) -> None:
        rect(self.group, LIME, 0, _BAR, WIDTH, _PANEL - _BAR)
        for first in range(0, TRAIL_LENGTH, _COLUMNS):
            x, y = _corner(first + _COLUMNS - 1)
            rect(self.group, SAND, 0 if not first else 13, y + 4, 148 if not first else 135, 5)
            if first + _COLUMNS < TRAIL_LENGTH:
                rect(self.group, SAND, x + 4, y + 4, 5, 19)

    def uncovered(self) -> None:
        self._portrait.show(0, Seating(self.app.store, bytes(1)).faces[0])

    def _point(self, number: int) -> None:
        self._at, garden = number, self._gardens[number]
        self._frame.around(*_corner(number), _SIZE, _SIZE)
        self._title.show(f"{number + 1} {garden.name}")
        self._note.show(garden.idea if number < self._open else f"A medal in garden {number} opens it.")
        for text, least in zip(self._wanted, garden.medals):
            text.show(str(least))

    def _award(self, number: int) -> Iterator[int]:
        """The medal lands on its garden, and the way opens."""
        app, (x, y), opens = self.app, _corner(number), number + 2 == self._open
        medal = layer(self.group)
        sprite(medal, self._art, self._medals[number], 0, 0)
        put(self._stones[number], 0, 0)
        if opens:
            put(self._stones[number + 1], 0, PADLOCK)
        for scale in (4, 3, 2):
            half = _SIZE * (scale - 1) // 2
            medal.scale, medal.x, medal.y = (
                scale,
                max(0, min(x - half, WIDTH - _SIZE * scale)),
                max(_BAR, y - half),
            )
            yield 600 if scale == 4 else 100
        reveal(medal, False)
        put(self._stones[number], 0, self._medals[number])
        app.sound.play(_CLINK)
        app.lights.blink(HUES[0], 2)
        if opens:
            yield 600
            put(self._stones[number + 1], 0, self._tile(number + 1))
            app.sound.play(_CREAK)
            self._point(number + 1)

    def key(self, key: int) -> None:
        at = self._at
        if key == B:
            self.app.pop()
        elif key == SELECT:
            self.app.push(routes.picker, 0)
        elif key == A and at < self._open:
            unless_refused(self.app, lambda: start_solo(self.app, self._gardens[at].data))
        elif across(key):
            self._point((at + across(key) * (-1 if at // _COLUMNS % 2 else 1)) % TRAIL_LENGTH)
        elif down(key):
            first = (at // _COLUMNS + down(key)) % _ROWS * _COLUMNS
            self._point(first + _COLUMNS - 1 - at % _COLUMNS)
