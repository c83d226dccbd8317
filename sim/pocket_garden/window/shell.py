"""Paints the handheld's case, buttons and lights with Pillow, large and then reduced for smooth edges."""

import math
from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from pocket_garden.virtual.hardware import Colour
from pocket_garden.window.layout import BODY, BUTTONS, PAD, SCREEN, SIZE, Box, led_boxes

TABLE = "#1c2030"
_CASE, _CASE_LIGHT, _CASE_EDGE, _HOLLOW = "#3f9d63", "#6cc487", "#22603f", "#2d7a4e"
_INK, _CREAM, _FADED = "#14172a", "#fff4d8", "#aab2cc"
# Face, side and lettering.
_ROUND_BUTTONS = {"A": ("#f0525f", "#a02838", _CREAM), "B": ("#ffd24a", "#b9851c", "#5a3a10")}
_PALE_BUTTON = (_CREAM, "#c2ab7c", "#4a4538")
_ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
_TRAVEL = 1.6
_OVERSAMPLING = 3
_DENSE_ZOOM = 6  # above this zoom, oversample less: it costs more and shows less


class _Canvas:
    def __init__(self, zoom: int, size: tuple[int, int] = SIZE) -> None:
        self._oversampling = 2 if zoom > _DENSE_ZOOM else _OVERSAMPLING
        self.zoom = zoom * self._oversampling
        self.image = Image.new("RGB", (size[0] * self.zoom, size[1] * self.zoom), TABLE)
        self._draw = ImageDraw.Draw(self.image)

    def box(self, box: Box, colour: str, radius: float | None = None) -> None:
        """Fully rounded, unless a radius is given."""
        radius = min(box.width, box.height) / 2 if radius is None else radius
        self._draw.rounded_rectangle(box.corners(self.zoom), round(radius * self.zoom), colour)

    def polygon(self, points: list[tuple[float, float]], colour: str) -> None:
        self._draw.polygon([(x * self.zoom, y * self.zoom) for x, y in points], colour)

    def text(self, x: float, y: float, text: str, size: float, colour: str, weight: float = 0.1) -> None:
        font = ImageFont.load_default(size * self.zoom)
        stroke = round(weight * self.zoom)
        self._draw.text((x * self.zoom, y * self.zoom), text, colour, font, "mm", stroke_width=stroke)

    def finish(self) -> Image.Image:
        return self.image.reduce(self._oversampling)


def paint_handheld(zoom: int, board: str, leds: int, keys: Mapping[str, str]) -> list[Image.Image]:
    """Two pictures, with all buttons up and all down. `keys` has the keyboard's names for them."""
    canvas = _Canvas(zoom)
    _case(canvas, board, leds)
    for button, name in keys.items():
        _key_cap(canvas, BUTTONS[button], name)
    pictures = []
    for pressed in (False, True):
        _buttons(canvas, pressed)
        pictures.append(canvas.finish())
    return pictures


def paint_footer(zoom: int, text: str, urgent: bool) -> Image.Image:
    canvas = _Canvas(zoom, (SIZE[0], 12))
    canvas.text(SIZE[0] / 2, 6, text, 5.6, "#ffd24a" if urgent else _FADED, 0.05)
    return canvas.finish()


def paint_glow(zoom: int, colour: Colour) -> Image.Image:
    """A lit NeoPixel. They dazzle at a tenth of their range, so dim values are shown bright."""
    strength = min(1.0, (max(colour) / 40) ** 0.45)
    hue = tuple(round(255 * (channel / max(colour)) ** 0.7) for channel in colour)
    size = 28 * zoom
    glow = Image.new("RGBA", (size, size), (*hue, 0))
    for radius, blur, whiteness in ((6.5, 2.8, 0), (3.3, 0.3, 0), (1.5, 0.8, 0.85 * strength**2)):
        mask = Image.new("L", glow.size)
        ImageDraw.Draw(mask).ellipse(Box(14, 14, 2 * radius, 2 * radius).corners(zoom), round(255 * strength))
        layer = Image.new("RGB", glow.size, tuple(round(part + (255 - part) * whiteness) for part in hue))
        layer.putalpha(mask.filter(ImageFilter.GaussianBlur(blur * zoom)))
        glow.alpha_composite(layer)
    return glow


def _case(canvas: _Canvas, board: str, leds: int) -> None:
    canvas.box(BODY.lowered(4.5), "#12141f", 24)
    canvas.box(BODY.lowered(3), _CASE_EDGE, 24)
    canvas.box(BODY, _CASE_LIGHT, 24)
    canvas.box(Box(BODY.x, BODY.y + 0.6, BODY.width - 0.8, BODY.height - 1.2), _CASE, 24)
    bezel = Box(SCREEN.x, 96, SCREEN.width + 16, 164)
    canvas.box(bezel.lowered(1), _CASE_LIGHT, 9)
    canvas.box(bezel, _INK, 9)
    canvas.box(SCREEN.grown(1), "#04050a", 1.5)
    canvas.text(SCREEN.x, 156.5, "P O C K E T    G A R D E N", 6, _CREAM, 0.15)
    canvas.text(SCREEN.x, 185, board, 5.5, "#bfe8c8")
    for led in led_boxes(leds):
        canvas.box(led.grown(0.8), "#3c425c", 1.6)
        canvas.box(led.grown(-0.7), "#22263a")
    for row in range(5):
        for column in range(5 - row % 2):
            canvas.box(Box(281 + 6 * column + 3 * (row % 2), 152 + 5 * row, 2.6, 2.6), "#1b4d33")
    for x, y, petals in ((27, 160, _CREAM), (44, 150, "#f7a8c4"), (60, 163, "#a0dcf8")):
        _flower(canvas, x, y, petals)
    canvas.box(Box(43, 177, 50, 2), _CASE_EDGE)


def _flower(canvas: _Canvas, x: float, y: float, petals: str) -> None:
    canvas.box(Box(x, (y + 177) / 2, 1.4, 177 - y), _CASE_EDGE)
    for side, base in ((1, 174), (-1, 176)):
        leaf = ((0, 0), (1.2, -3), (3.2, -4.4), (6, -4.6), (5, -2), (3, -0.5))
        canvas.polygon([(x + side * across, base + up) for across, up in leaf], "#a0e060")
    for petal in range(5):
        angle = math.tau * petal / 5
        canvas.box(Box(x + 3.6 * math.sin(angle), y - 3.6 * math.cos(angle), 4.8, 4.8), petals)
    canvas.box(Box(x, y, 4, 4), "#ffc233")


def _key_cap(canvas: _Canvas, button: Box, name: str) -> None:
    cap = Box(button.x, button.y + button.height / 2 + 10, 6 + 3 * len(name), 8.5)
    canvas.box(cap, _CASE_EDGE, 2)
    canvas.text(cap.x, cap.y, name, 5.6, _CREAM)


def _buttons(canvas: _Canvas, pressed: bool) -> None:
    sunk = _TRAVEL if pressed else 0
    arms = (Box(*PAD, 54, 18), Box(*PAD, 18, 54))
    for margin, drop, colour in ((2, _TRAVEL / 2, _HOLLOW), (0, _TRAVEL, _PALE_BUTTON[1]), (0, 0, _CREAM)):
        for arm in arms:
            canvas.box(arm.grown(margin).lowered(drop), colour, 3.5 + margin)
    canvas.box(Box(*PAD, 8, 8), "#eadbb4")
    for key, box in BUTTONS.items():
        face, side, lettering = _ROUND_BUTTONS.get(key, _PALE_BUTTON)
        if key in _ARROWS:
            if pressed:
                canvas.box(box, side, 3.5)
            dx, dy = _ARROWS[key]
            tips = ((4, 0), (-2.5, 4), (-2.5, -4))
            canvas.polygon([(box.x + a * dx + b * dy, box.y + a * dy + b * dx) for a, b in tips], lettering)
        else:
            canvas.box(box.grown(2).lowered(_TRAVEL / 2), _HOLLOW)
            canvas.box(box.lowered(_TRAVEL), side)
            canvas.box(box.lowered(sunk), side if pressed else face)
            size, weight = (14, 0.4) if key in _ROUND_BUTTONS else (6, 0.15)
            canvas.text(box.x, box.y + sunk, key, size, lettering, weight)
