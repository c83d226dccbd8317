"""The dice on the felt, as large as their number allows."""

from __future__ import annotations

from games.companion.pad.rolling.handful import KINDS
from games.companion.views.figures import figure
from lib.ui.colours import RED, WHITE, YELLOW
from lib.ui.frame import Frame
from lib.ui.kit import Text, layer, put, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.rolling.tray import Tray
    from lib.ui.kit import Art

SHAPES = "/games/companion/pad/art/shapes"
WIDE, TOP, HIGH = 105, 18, 89
_SIZE, _TAG = 17, 10  # of a die, and the height of the word under a held one
_HUNDRED, _BLANK_D6 = 6, 7  # tiles


def shape_of(sides: int) -> int:
    """The tile of a die without a number."""
    return _BLANK_D6 if sides == 6 else max(0, KINDS.index(sides) - 1)


class TrayView:
    def __init__(self, group: Group, art: Art, sides: list[int]) -> None:
        self.sides, count = sides, len(sides)
        scale = 3 if count < 3 else 2 if count < 7 else 1
        rows = 1 if count < 4 else 2 if count < 9 else 3
        columns, size = (count + rows - 1) // rows, _SIZE * scale
        pitch = max(size + 1, 25)
        self._cursor, self._size = Frame(group, YELLOW), size
        self._places, self._dice, self._numbers = [], [], []
        self._tags: dict[int, Group] = {}  # made when a die is first held
        for die in range(count):
            row, column = divmod(die, columns)
            x = (WIDE - min(columns, count - row * columns) * pitch + pitch - size) // 2 + column * pitch
            y = TOP + (HIGH - rows * (size + _TAG)) // 2 + row * (size + _TAG) + 2
            self._places.append((x, y))
            body = layer(group, x, y, scale)
            self._dice.append(sprite(body, art, 0, 0, 0))
            self._numbers.append(figure(body, 3, 7 if sides[die] == 4 else 5, 2))
        self._group = group

    def _face(self, die: int, face: int) -> None:
        """Face 0 is a die that has not been rolled."""
        sides = self.sides[die]
        put(self._dice[die], 0, _HUNDRED if face == 100 else shape_of(sides) + face * (sides == 6))
        self._numbers[die].show("?" if not face else "" if sides == 6 or face == 100 else str(face))

    def show(self, tray: Tray) -> None:
        for die, face in enumerate(tray.faces):
            self._face(die, face)
            is_held = tray.held >> die & 1 == 1
            if is_held and die not in self._tags:
                x, y = self._places[die]
                self._tags[die] = tag = layer(self._group, x + self._size // 2 - 11, y + self._size - 1)
                rect(tag, RED, 0, 0, 23, 9)
                Text(tag, 2, -1, "HELD", colour=WHITE)
            if die in self._tags:
                reveal(self._tags[die], is_held)

    def point(self, die: int) -> None:
        """Frame one die, or none if it is negative."""
        if die < 0:
            self._cursor.hide()
        else:
            self._cursor.around(*self._places[die], self._size, self._size)

    def spin(self, dice: list[int], frame: int) -> None:
        """One picture of these dice in the air. The faces on the way are only for show."""
        for die in dice:
            self._face(die, frame and (frame * 7 + die * 5) % min(99, self.sides[die]) + 1)

    def land(self, dice: list[int], faces: list[int]) -> None:
        for die in dice:
            self._face(die, faces[die])
