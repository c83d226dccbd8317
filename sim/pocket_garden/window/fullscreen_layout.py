"""Where the screen and the lights go when they have the display to themselves, in its pixels."""

from typing import NamedTuple

from pygame import Rect

from pocket_garden.virtual.profiles import HEIGHT, WIDTH

# In pixels of the screen, like the handheld's layout.
_SLIMMEST_STRIP = 4
_FULL_STRIP = 16  # holds a light at the size that it has on the handheld
_LED_PITCH = 19
_SMALLEST_SURROUND = 10  # the least room for a light, at its own zoom; with less, it shrinks


class Arrangement(NamedTuple):
    zoom: int
    screen: Rect
    led_zoom: int
    leds: list[tuple[int, int]]


def arrange(size: tuple[int, int], leds: int) -> Arrangement:
    """The largest screen that leaves a strip for the lights, which go in the wider margin."""
    width, height = size
    beside = min(width // (WIDTH + _SLIMMEST_STRIP), height // HEIGHT)
    below = min(width // WIDTH, height // (HEIGHT + _SLIMMEST_STRIP))
    zoom = max(1, beside, below)
    spare_x, spare_y = width - WIDTH * zoom, height - HEIGHT * zoom
    strip = max(0, min(max(spare_x, spare_y), _FULL_STRIP * zoom))
    screen = Rect(spare_x // 2, spare_y // 2, WIDTH * zoom, HEIGHT * zoom)
    offsets = [round(_LED_PITCH * zoom * (index - (leds - 1) / 2)) for index in range(leds)]
    if spare_x > spare_y:
        screen.right = min(screen.right, width - strip)
        centres = [(screen.right + strip // 2, screen.centery + offset) for offset in offsets]
    else:
        screen.bottom = min(screen.bottom, height - strip)
        centres = [(screen.centerx + offset, screen.bottom + strip // 2) for offset in offsets]
    return Arrangement(zoom, screen, max(1, min(zoom, strip // _SMALLEST_SURROUND)), centres)
