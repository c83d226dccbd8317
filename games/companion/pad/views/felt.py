"""The dice of format 1 on the felt. Only modes written for release 1.0 use it."""

from __future__ import annotations

from games.companion.figures import figure
from games.companion.pad.cup import KINDS
from lib.ui.colours import RED, WHITE, YELLOW
from lib.ui.frame import Frame
from lib.ui.kit import Text, layer, load_art, panel, put, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.cup import Cup

WIDE, TOP, HIGH = 105, 18, 89
_TAG = 10  # the height of the word under a held die
_HUNDRED = 6  # in art/shapes


class Felt:
    def __init__(self, group: Group, count: int, sides: int) -> None:
        self.layout = count, sides
        self._pips = sides == 6
        self._shape = max(0, KINDS.index(sides) - 1)
        art = load_art("/lib/art/dice" if self._pips else "/games/companion/pad/art/shapes")
        scale = 4 if count == 1 else 3 if count == 2 else 2
        size, pitch = art[1] * scale, 17 * scale + 1
        columns = count if count < 4 else (count + 1) // 2
        rows = 1 + (count > 3)
        self._cursor, self._size = Frame(group, YELLOW), size
        self._places, self._bodies, self._dice, self._numbers, self._tags = [], [], [], [], []
        for die in range(count):
            row, column = divmod(die, columns)
            x = (WIDE - min(columns, count - row * columns) * pitch + pitch - size) // 2 + column * pitch
            y = TOP + (HIGH - rows * (size + _TAG)) // 2 + row * (size + _TAG) + 2
            self._places.append((x, y))
            self._bodies.append(body := layer(layer(group, x, y, scale)))
            self._dice.append(sprite(body, art, 0, 0, 0))
            self._numbers.append(figure(body, 3, 7 if sides == 4 else 5, 2))
            self._tags.append(tag := layer(group, x + size // 2 - 14, y + size - 2))
            panel(tag, RED, 0, 0, 28, 11)
            Text(tag, 4, 1, "HELD", colour=WHITE)

    def _face(self, die: int, face: int) -> None:
        """Face 0 is a die in the air."""
        put(self._dice[die], 0, face if self._pips else _HUNDRED if face == 100 else self._shape)
        self._numbers[die].show("" if self._pips or face == 100 else str(face or "?"))

    def show(self, cup: Cup) -> None:
        for die, face in enumerate(cup.faces):
            self._face(die, face)
            self._bodies[die].y = 0
            reveal(self._tags[die], cup.held >> die & 1 == 1)

    def point(self, die: int) -> None:
        """Frame one die, or none if it is negative."""
        if die < 0:
            self._cursor.hide()
        else:
            self._cursor.around(*self._places[die], self._size, self._size)

    def tumble(self, dice: list[int], frame: int) -> None:
        """One picture of these dice bouncing. The faces on the way are only for show."""
        for die in dice:
            landed = (frame + die) % 2
            self._face(die, landed and (frame * 7 + die * 5) % self.layout[1] + 1)
            self._bodies[die].y = landed - 1
