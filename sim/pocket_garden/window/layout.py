"""Where things are on the handheld, in units of one pixel of its screen."""

from typing import NamedTuple

from pocket_garden.virtual.profiles import HEIGHT, WIDTH


class Box(NamedTuple):
    """Given by its centre."""

    x: float
    y: float
    width: float
    height: float

    def grown(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)

    def lowered(self, distance: float) -> "Box":
        return self._replace(y=self.y + distance)

    def corners(self, zoom: float) -> tuple[int, int, int, int]:
        left, top = self.x - self.width / 2, self.y - self.height / 2
        right, bottom = left + self.width, top + self.height
        return round(left * zoom), round(top * zoom), round(right * zoom), round(bottom * zoom)


SIZE = (336, 212)
BODY = Box(168, 99, 324, 186)
SCREEN = Box(168, 86, WIDTH, HEIGHT)
PAD = (43, 96)
FOOTER_Y = 204
LED_Y = 168

BUTTONS = {
    "UP": Box(PAD[0], PAD[1] - 18, 18, 18),
    "DOWN": Box(PAD[0], PAD[1] + 18, 18, 18),
    "LEFT": Box(PAD[0] - 18, PAD[1], 18, 18),
    "RIGHT": Box(PAD[0] + 18, PAD[1], 18, 18),
    "A": Box(308, 82, 26, 26),
    "B": Box(279, 106, 26, 26),
    "SELECT": Box(43, 30, 38, 12),
    "START": Box(293, 30, 38, 12),
}


def led_boxes(count: int) -> list[Box]:
    return [Box(SCREEN.x + 19 * (index - (count - 1) / 2), LED_Y, 7, 7) for index in range(count)]


def button_at(x: float, y: float) -> str | None:
    for key, box in BUTTONS.items():
        if abs(x - box.x) <= box.width / 2 + 1 and abs(y - box.y) <= box.height / 2 + 1:
            return key
    return None
