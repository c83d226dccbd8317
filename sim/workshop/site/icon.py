"""The installed app's icon: the flower of the home menu, on the handheld's case."""

import io

from PIL import Image, ImageColor

from lib.ui.colours import CLEAR, RGB
from pocket_garden import FIRMWARE
from workshop.art import LETTERS, read_tiles

CASE = "#3f9d63"
ICON_SIZES = (192, 512)
_MARGIN = 5  # phones cut a circle out of it


def paint_icon(size: int) -> bytes:
    rows = read_tiles((FIRMWARE / "games/flower_shower/art/icon.txt").read_text())[0]
    side = len(rows) + 2 * _MARGIN
    image = Image.new("P", (side, side), CLEAR)
    image.putpalette([*ImageColor.getrgb(CASE), *b"".join(colour.to_bytes(3) for colour in RGB[1:])])
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            image.putpixel((_MARGIN + x, _MARGIN + y), LETTERS.index(letter))
    written = io.BytesIO()
    image.resize((size, size), Image.Resampling.NEAREST).save(written, "PNG", optimize=True)
    return written.getvalue()
