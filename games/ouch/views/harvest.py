"""Each seat's flowers, laid out in a row to be counted."""

from __future__ import annotations

from games.ouch.cards import count_flowers
from lib.play.seat_look import Portrait, face_art
from lib.ui.colours import INK, SAND, SEATS
from lib.ui.fonts import BIG
from lib.ui.kit import FLUSH_RIGHT, LEGEND_Y, WIDTH, Text, load_art, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

_LEFT, _ROOM = 17, 115


class Harvest:
    def __init__(self, group: Group, top: int, hands: list[list[int]], faces: list[int]) -> None:
        self._group, self._hands, self._top = group, hands, top
        self._height = height = (LEGEND_Y - top) // len(hands)
        self.art, portraits = load_art("/games/ouch/art/flowers"), face_art(faces)
        rect(group, SAND, 0, top, WIDTH, LEGEND_Y - top)
        self.totals = []
        for seat in range(len(hands)):
            y = top + seat * height
            rect(group, SEATS[seat], 0, y, 15, height)
            rect(group, INK, 0, y, WIDTH, 1)
            Portrait(group, portraits, 1, y + height // 2 - 5).show(seat, faces[seat])
            self.totals.append(
                Text(group, WIDTH - 14, y + height // 2 - 6, "0", 2, align=FLUSH_RIGHT, font=BIG)
            )

    def flowers(self, seat: int) -> Iterator[int]:
        """Lays down one more at each step, and yields how many there are."""
        colours = [
            colour for colour, count in enumerate(count_flowers(self._hands[seat])) for _ in range(count)
        ]
        rows = min(self._height // 12, (len(colours) + 9) // 10) or 1
        columns = max(10, (len(colours) + rows - 1) // rows)
        top = self._top + seat * self._height + (self._height + 2 - 12 * rows) // 2
        for at, colour in enumerate(colours):
            # Where a row is crowded, every other flower stands a little higher.
            y = top + 12 * (at // columns) + (at % 2 * 4 - 2) * (columns > 10)
            sprite(self._group, self.art, colour, _LEFT + at % columns * _ROOM // (columns - 1), y)
            self.totals[seat].show(str(at + 1))
            yield at + 1
