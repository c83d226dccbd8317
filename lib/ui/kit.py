"""The pieces that screens are built from. Each is made once, added to a group, and then only changed."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

from lib.ui.colours import CLEAR, INK, RGB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    Art = tuple[Bitmap, int, int]  # a strip of tiles, and one tile's width and height

WIDTH, HEIGHT = 160, 128
NOTE_Y, LEGEND_Y = 107, 117  # the two lines at the foot of every screen
BAR_HEIGHT = 11  # of the seats at the top of a game
FACE_ART, _ICON_ART = "/lib/art/faces", "/lib/art/icons"
FLUSH_LEFT, CENTRED, FLUSH_RIGHT = 0, 1, 2
_OFF_SCREEN = 1000
_ON_BUTTON = 161 - ord("<")  # from a character to its tile on a button, in the small font
# A character's code in the fonts is the last byte of its UTF-8, but for ¡ ¿ Œ œ. Here, each and its code.
_OTHER_CODES = b"\xc2\xa1\x7f\xc2\xbf\x97\xc5\x92\xc0\xc5\x93\xb7"

PALETTE = Palette(len(RGB))
for _index, _rgb in enumerate(RGB):
    PALETTE[_index] = _rgb
PALETTE.make_transparent(CLEAR)

_art: dict[str, Art] = {}
_inks: dict[int, Palette] = {}
_all_is_stale = False


def ink(colour: int) -> Palette:
    """The palette that shows one-bit art in this colour."""
    if colour not in _inks:
        _inks[colour] = palette = Palette(2)
        palette.make_transparent(0)
        palette[1] = RGB[colour]
    return _inks[colour]


def load_art(path: str) -> Art:
    """The open screens share one copy."""
    if path not in _art:
        with open(path + ".pix", "rb") as file:
            width, height, count, bits = file.read(4)
            bitmap = Bitmap(width * count, height, 1 << bits)
            bitmaptools.readinto(bitmap, file, bits)
        _art[path] = bitmap, width, height
    return _art[path]


def forget_art() -> None:
    """For when the last screen has closed."""
    _art.clear()
    _art[_ICON_ART] = ICONS  # which stay loaded anyway
    _inks.clear()


SMALL = load_art("/lib/art/font")
ICONS = load_art(_ICON_ART)


def layer(group: Group, x: int = 0, y: int = 0, scale: int = 1) -> Group:
    inner = Group(x=x, y=y, scale=scale)
    group.append(inner)
    return inner


def drop(group: Group) -> None:
    """Remove the top layer and take it apart, so that a stale pointer to one piece keeps no other."""
    global _all_is_stale
    top = group[-1]
    while isinstance(top, Group) and len(top):
        drop(top)
    group.pop()  # last: the board does not redraw under the rectangles that a removed group still holds
    _all_is_stale = True


def redraw_all(wanted: bool = True) -> None:
    """Make the next refresh one whole frame. The board would draw each changed layer, overlaps and all."""
    global _all_is_stale
    _all_is_stale = wanted


def refresh(display: BusDisplay, root: Group) -> None:
    """For the main loop."""
    global _all_is_stale
    if not _all_is_stale:
        display.refresh()
        return
    display.root_group = None  # type: ignore[assignment]
    display.root_group = root
    _all_is_stale = False
    # After a whole frame the board redraws the place of each hidden tile, so they wait off the screen.
    hidden = _hidden_tiles(root)
    for grid in hidden:
        grid.x += _OFF_SCREEN
    display.refresh()
    for grid in hidden:
        grid.x -= _OFF_SCREEN


def _hidden_tiles(root: Group) -> list[TileGrid]:
    found, groups = [], [(root, False)]
    while groups:
        group, is_hidden = groups.pop()
        for piece in group:
            if isinstance(piece, Group):
                groups.append((piece, is_hidden or piece.hidden))
            elif isinstance(piece, TileGrid) and (is_hidden or piece.hidden):
                found.append(piece)
    return found


def rect(group: Group, colour: int, x: int, y: int, width: int, height: int) -> Rectangle:
    shape = Rectangle(pixel_shader=PALETTE, x=x, y=y, width=width, height=height)
    shape.color_index = colour
    group.append(shape)
    return shape


def panel(group: Group, colour: int, x: int, y: int, width: int, height: int) -> Rectangle:
    """A rectangle with a dark outline. Returns the inside."""
    rect(group, INK, x, y, width, height)
    return rect(group, colour, x + 1, y + 1, width - 2, height - 2)


def place(shape: Rectangle, x: int, y: int, width: int, height: int) -> None:
    """Move and size a rectangle, in the order that leaves the least to redraw."""
    if shape.width != width or shape.height != height:
        shape.width, shape.height = width, height
    if shape.x != x or shape.y != y:
        shape.location = x, y


def recolour(shape: Rectangle, colour: int) -> None:
    if shape.color_index != colour:
        shape.color_index = colour


def sprite(group: Group, art: Art, tile: int, x: int, y: int, columns: int = 1, rows: int = 1) -> TileGrid:
    bitmap, width, height = art
    grid = TileGrid(
        bitmap, pixel_shader=PALETTE, width=columns, height=rows,
        tile_width=width, tile_height=height, default_tile=tile, x=x, y=y,
    )  # fmt: skip
    group.append(grid)
    return grid


def put(grid: TileGrid, index: int, tile: int) -> None:
    """Writing a tile sends it to the display even if it is the same, so look first."""
    if grid[index] != tile:
        grid[index] = tile


def dye(grid: TileGrid, colour: int) -> None:
    """Like `put`, for the colour of one-bit art."""
    if grid.pixel_shader is not ink(colour):
        grid.pixel_shader = ink(colour)


def reveal(piece: Group | TileGrid, visible: bool) -> None:
    """Like `put`, for showing and hiding."""
    if piece.hidden == visible:
        piece.hidden = not visible


def _codes(text: str) -> bytes:
    codes = text.encode()
    if len(codes) != len(text):
        for at in range(0, len(_OTHER_CODES), 3):
            codes = codes.replace(_OTHER_CODES[at : at + 2], _OTHER_CODES[at + 2 : at + 3])
        codes = codes.replace(b"\xc3", b"")
    return codes


class Text(TileGrid):
    """One line as tiles, `width` characters long (by default, as long as its first text).

    In the small font, "[A]" is drawn as a button, with "<", ">" and "^" for arrows and "@" for the pad.
    "`" is up alone, and "_" down.
    """

    text = ""
    _left = _align = _used = 0

    def __init__(
        self, group: Group, x: int, y: int, text: str = "", width: int = 0,
        colour: int = INK, align: int = FLUSH_LEFT, font: Art = SMALL,
    ) -> None:  # fmt: skip
        super().__init__(
            font[0], pixel_shader=ink(colour), width=width or len(text) or 1,
            tile_width=font[1], tile_height=font[2], x=x, y=y,
        )  # fmt: skip
        if align:
            self._left, self._align = x, align
        group.append(self)
        self.show(text)

    def tint(self, colour: int) -> None:
        dye(self, colour)

    def show(self, text: str) -> None:
        if text == self.text:
            return
        # Only tiles that differ are written. Plain old text is quicker to compare with than the grid.
        plain = b"" if self._align or "[" in self.text else _codes(self.text)
        line, width, used = text, self.width, self._used
        if self._align:
            spare = max(0, width - len(text))
            line = " " * (spare * self._align // 2) + text
            if self._align == CENTRED:
                self.x = self._left + spare % 2 * self.tile_width // 2
        offset, at = -32, 0
        for code in _codes(line)[:width]:
            if code == 93:  # ]
                offset = -32
            if code + offset != (0 if at >= used else plain[at] - 32 if plain else self[at]):
                self[at] = code + offset
            if code == 91:  # [
                offset = _ON_BUTTON
            at += 1
        for cell in range(at, used):
            self[cell] = 0
        self.text, self._used = text, at
