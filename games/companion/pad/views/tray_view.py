"""The dice on the felt, as large as their number allows."""

from __future__ import annotations

from games.companion.pad.rolling.handful import KINDS
from games.companion.views.figures import figure
from lib.languages import pgettext
from lib.ui.colours import RED, WHITE, YELLOW
from lib.ui.frame import Frame
from lib.ui.kit import Text, layer, load_art, put, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.companion.pad.rolling.tray import Tray

SHAPES = load_art("/games/companion/pad/art/shapes")
WIDE, TOP, HIGH = 105, 18, 89
_SIZE, _TAG = 17, 10  # of a die, and the height of the word under a held one
NOWHERE = -1  # for the cursor
_AT_ONCE = 3  # large dice that a frame has time to draw
_HUNDRED, _BLANK_D6 = 6, 7  # tiles


def shape_of(sides: int) -> int:
    """The tile of a die without a number."""
    return _BLANK_D6 if sides == 6 else max(0, KINDS.index(sides) - 1)


class TrayView:
    def __init__(self, group: Group, sides: list[int], strip: tuple[int, int, int] | None = None) -> None:
        """They fill the felt, or lie in one row in a `strip` of this width, top and height."""
        self.sides, count, (wide, top, high) = sides, len(sides), strip or (WIDE, TOP, HIGH)
        scale = 1 if strip else 3 if count < 3 else 2 if count < 7 else 1
        rows = 1 if strip or count < 4 else 2 if count < 9 else 3
        self._columns = columns = (count + rows - 1) // rows
        size = _SIZE * scale
        pitch = max(size + (scale == 3) * 3, 25)
        bodies = layer(group, 0, 0, scale)
        self._cursor, self._size = Frame(group, YELLOW), size
        self._places, self._dice, self._numbers = [], [], []
        self._tags: dict[int, Group] = {}  # made when a die is first held
        for die in range(count):
            row, column = divmod(die, columns)
            x = (wide - min(columns, count - row * columns) * pitch + pitch - size) // 2 + column * pitch
            y = top + (high - rows * (size + _TAG)) // 2 + row * (size + _TAG) + 2
            x, y = x // scale, y // scale
            self._places.append((scale * x, scale * y))
            self._dice.append(sprite(bodies, SHAPES, 0, x, y))
            self._numbers.append(figure(bodies, x + 3, y + (7 if sides[die] == 4 else 5), 2))
        self._group = group

    def _face(self, die: int, face: int) -> None:
        """Face 0 is a die that has not been rolled."""
        sides = self.sides[die]
        put(self._dice[die], 0, _HUNDRED if face == 100 else shape_of(sides) + face * (sides == 6))
        self._numbers[die].show("?" if not face else "" if sides == 6 or face == 100 else str(face))

    def show_faces(self, faces: list[int]) -> None:
        for die, face in enumerate(faces):
            self._face(die, face)

    def show(self, tray: Tray) -> None:
        self.show_faces(tray.faces)
        for die in range(len(tray.faces)):
            is_held = tray.held >> die & 1 == 1
            if is_held and die not in self._tags:
                x, y = self._places[die]
                self._tags[die] = tag = layer(self._group, x + self._size // 2 - 11, y + self._size - 1)
                rect(tag, RED, 0, 0, 23, 9)
                Text(tag, 2, -1, pgettext("4 letters", "HELD"), colour=WHITE)
            if die in self._tags:
                reveal(self._tags[die], is_held)

    def point(self, die: int) -> None:
        if die == NOWHERE:
            self._cursor.hide()
        else:
            inset = 2 * (self._size == 3 * _SIZE)  # the largest dice leave no room around them
            (x, y), size = self._places[die], self._size - 2 * inset
            self._cursor.around(x + inset, y + inset, size, size)

    def below(self, die: int) -> int:
        """The die in the row under this one, or NOWHERE."""
        count, columns = len(self.sides), self._columns
        has_none = die == NOWHERE or die // columns == (count - 1) // columns
        return NOWHERE if has_none else min(die + columns, count - 1)

    def tumble(self, dice: list[int], faces: list[int]) -> Iterator[int]:
        """Throw these dice, and land them on `faces`. Those on the way are only for show."""
        count = len(self.sides)
        size = 1 if count < 3 else _AT_ONCE if count < 7 else 2 * _AT_ONCE
        parts = [dice[at : at + size] for at in range(0, len(dice), size)]
        for frame in range(5):
            for die in parts[frame % len(parts)] if frame else dice:
                self._face(die, frame and (frame * 7 + die * 5) % min(99, self.sides[die]) + 1)
            yield 45
        for part in parts:
            for die in part:
                self._face(die, faces[die])
            yield 45
