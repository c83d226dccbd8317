"""The pictures on a sheet. Each has a dark outline and a pale fill, so that it needs no colour to be read."""

from math import copysign

from pocket_garden.sheets.pen import INK, WHITE, Box, Path, Pen

LEAF, CACTUS, CLAY, TIN, POLLEN = "#a9d68f", "#9ccfae", "#e9b48f", "#d3e6f0", "#ffe27a"
DROPLET_HEIGHT = 1.22  # in widths

_DROPLET: Path = (
    (0, -0.72),
    (0.14, -0.5, 0.5, -0.36, 0.5, 0),
    (0.5, 0.276, 0.276, 0.5, 0, 0.5),
    (-0.276, 0.5, -0.5, 0.276, -0.5, 0),
    (-0.5, -0.36, -0.14, -0.5, 0, -0.72),
)
_LEAF: Path = ((0, 0), (-0.35, -0.3, -0.25, -0.75, 0, -1), (0.25, -0.75, 0.35, -0.3, 0, 0))
_HEART: Path = ((0, 0), (-0.9, -0.55, -0.4, -1.3, 0, -0.85), (0.4, -1.3, 0.9, -0.55, 0, 0))
_ROUND_PETAL: Path = ((0, 0), (-0.2, -0.6), (-0.4, -1.13, 0.4, -1.13, 0.2, -0.6))
_POINTED_PETAL: Path = ((0, 0), (-0.45, -0.5, -0.2, -0.85, 0, -1.05), (0.2, -0.85, 0.45, -0.5, 0, 0))
_SAGUARO: Path = (
    *((-0.09, -0.2), (-0.09, -0.36), (-0.26, -0.36, -0.32, -0.42, -0.32, -0.55), (-0.32, -0.64)),
    *((-0.32, -0.73, -0.19, -0.73, -0.19, -0.64), (-0.19, -0.52, -0.19, -0.48, -0.09, -0.48), (-0.09, -0.84)),
    *((-0.09, -0.97, 0.09, -0.97, 0.09, -0.84), (0.09, -0.58), (0.19, -0.58, 0.19, -0.62, 0.19, -0.74)),
    *((0.19, -0.83, 0.32, -0.83, 0.32, -0.74), (0.32, -0.65), (0.32, -0.52, 0.26, -0.46, 0.09, -0.46)),
    (0.09, -0.2),
)
_SPINES = (
    *((-0.32, -0.58), (-0.09, -0.62), (-0.09, -0.8), (-0.09, -0.29)),
    *((0.32, -0.7), (0.09, -0.72), (0.09, -0.86), (0.09, -0.35)),
)


def droplet(pen: Pen, x: float, y: float, width: float, is_shared: bool = False) -> None:
    """Centred on the point, tip included."""
    with pen.at(x, y + 0.11 * width, width):
        if is_shared:
            with pen.at(0, 0, 1.2):
                pen.shape(_DROPLET, LEAF, weight=0.4)
        pen.shape(_DROPLET, WHITE, weight=0.4)


def can(pen: Pen, x: float, y: float, width: float, water: int) -> None:
    """Centred on the point, and pouring to the right."""
    with pen.at(x, y, width):
        handle = ((-0.32, -0.15), (-0.55, -0.25, -0.55, 0.22, -0.33, 0.2))
        pen.line(handle, weight=0.6)
        pen.shape(((0.18, 0.06), (0.37, -0.2), (0.41, -0.16), (0.2, 0.24)), TIN)
        pen.shape(((0.37, -0.18), (0.37, -0.32), (0.5, -0.21), (0.39, -0.16)), TIN)
        pen.line(((-0.24, -0.23), (-0.2, -0.43, 0.06, -0.43, 0.1, -0.23)), weight=0.5)
        pen.shape(((-0.32, -0.23), (0.18, -0.23), (0.22, 0.32), (-0.36, 0.32)), TIN, weight=0.35)
        pen.text(-0.07, 0.18, str(water), 0.38, bold=True, align="centre")


def blossom(
    pen: Pen, x: float, y: float, radius: float, colour: str, heart: float = 0.7, is_pointed: bool = False
) -> None:
    """`heart` is the share of the radius that stays white, for a number."""
    for petal in range(10):
        with pen.at(x, y, radius, 36 * petal):
            pen.shape(_POINTED_PETAL if is_pointed else _ROUND_PETAL, colour)
    pen.circle(x, y, heart * radius, WHITE)


def leaf(pen: Pen, x: float, y: float, length: float, turn: float) -> None:
    with pen.at(x, y, length, turn):
        pen.shape(_LEAF, LEAF)


def flower(pen: Pen, x: float, ground: float, height: float, colour: str) -> None:
    with pen.at(x, ground, height):
        pen.line(((0, 0), (0.04, -0.3, -0.04, -0.5, 0, -0.75)), weight=0.35)
        leaf(pen, 0.01, -0.08, 0.4, 52)
        leaf(pen, 0, -0.18, 0.34, -56)
        for petal in range(5):
            with pen.at(0, -0.75, 0.25, 72 * petal):
                pen.circle(0, -0.58, 0.42, colour)
        pen.circle(0, -0.75, 0.085, POLLEN)


def clover(pen: Pen, x: float, ground: float, height: float) -> None:
    with pen.at(x, ground, height):
        pen.line(((0, -0.58), (0, -0.3, 0.02, -0.15, 0.1, 0)), weight=0.5)
        for turn in (-112, 0, 112):
            with pen.at(0, -0.58, 0.42, turn):
                pen.shape(_HEART, LEAF, weight=0.3)
                pen.line(((0, -0.1), (0, -0.6)), weight=0.15)


def cactus(pen: Pen, x: float, ground: float, height: float) -> None:
    with pen.at(x, ground, height):
        for spine_x, spine_y in _SPINES:
            pen.line(((spine_x, spine_y), (spine_x + copysign(0.05, spine_x), spine_y - 0.025)))
        pen.shape(_SAGUARO, CACTUS, weight=0.3)
        pen.line(((0, -0.27), (0, -0.84)), weight=0.15)
        pen.shape(((-0.17, -0.16), (0.17, -0.16), (0.13, 0), (-0.13, 0)), CLAY)
        pen.box(Box(-0.2, -0.22, 0.4, 0.07), CLAY, radius=0.015, weight=0.25)


def stem(pen: Pen, path: Path, colour: str, is_dotted: bool) -> None:
    pen.line(path, INK, 2.6)
    pen.line(path, colour, 2.1)
    if is_dotted:
        pen.line(path, INK, 0.7, dash=(0, 1.5))
