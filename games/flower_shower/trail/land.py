"""The picture of one land of the trail: six places, and the path that leads through them."""

from __future__ import annotations

from displayio import Palette

from games.flower_shower.views.tiles import FLAG, MEDAL_ART
from lib.languages import _
from lib.ui.colours import AQUA, BROWN, CLEAR, CREAM, GREEN, LIME, NAVY, RGB, SAND, SLATE, WHITE, YELLOW
from lib.ui.kit import CENTRED, PALETTE, WIDTH, Text, layer, load_art, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

PLACES, SIZE = 6, 24
TOP, BOTTOM = 14, 93
_HORIZON = TOP + 10
_PATH = 4  # its width

# A name; the colours of the ground, the path and what is not yet reached; and the top of each place.
_LANDS = (
    (_("Morning Meadow"), LIME, CREAM, GREEN, (58, 29, 40, 62, 52, 27)),
    (_("Windy Hills"), CREAM, SAND, SLATE, (27, 56, 62, 38, 27, 54)),
    (_("Sandy Shore"), SAND, WHITE, BROWN, (54, 62, 34, 27, 58, 38)),
    (_("Golden Valley"), YELLOW, WHITE, BROWN, (38, 27, 58, 62, 44, 27)),
)


def corner(number: int) -> tuple[int, int]:
    """Of a garden's place, in its land."""
    land, at = divmod(number, PLACES)
    return 3 + 26 * at, _LANDS[land][4][at]


class Land:
    """`first` is the number of its first garden."""

    def __init__(self, group: Group, first: int) -> None:
        name, ground, path, shade, _ = _LANDS[first // PLACES]
        rect(group, AQUA, 0, TOP, WIDTH, _HORIZON - TOP)
        Text(group, 2, TOP, name, 31, NAVY, CENTRED)
        rect(group, ground, 0, _HORIZON, WIDTH, BOTTOM - _HORIZON)
        self._draw_path(group, first, path)
        self._shadow = Palette(len(RGB))
        for colour in range(len(RGB)):
            self._shadow[colour] = RGB[shade]
        self._shadow.make_transparent(CLEAR)
        places, medals = load_art("/games/flower_shower/art/places"), load_art(MEDAL_ART)
        self._places, self._medals = [], []
        for number in range(first, first + PLACES):
            x, y = corner(number)
            self._places.append(sprite(layer(group, x, y, 2), places, number, 0, 0))
            self._medals.append(sprite(group, medals, 0, x + 12, y + SIZE - 7))

    def _draw_path(self, group: Group, first: int, colour: int) -> None:
        """It passes in front of each place, and climbs or falls in the gap before the next."""
        left = 0
        for number in range(first, first + PLACES):
            x, y = corner(number)
            is_last = number == first + PLACES - 1
            right = WIDTH if is_last else x + SIZE + _PATH - 1
            rect(group, colour, left, y + SIZE, right - left, _PATH)
            if not is_last:
                left, next_y = right - _PATH, corner(number + 1)[1]
                rect(group, colour, left, min(y, next_y) + SIZE, _PATH, abs(y - next_y) + _PATH)

    def show(self, number: int, is_open: bool, medal: int, everybodys: int) -> None:
        """A place that is not open is only a shadow. Without a medal of one's own, it may have a flag."""
        self._places[number % PLACES].pixel_shader = PALETTE if is_open else self._shadow
        put(self._medals[number % PLACES], 0, medal or (everybodys and FLAG + everybodys))
