"""`displayio` and its companions: Blinka's classes, under the names that the board has."""

from typing import IO, Any

from pocket_garden.virtual.runtime.program import Program
from pocket_garden.virtual.screen import blinka
from pocket_garden.virtual.screen.font import FONT, BuiltinFont


def _pick(module: Any, names: str) -> dict[str, Any]:
    return {name: getattr(module, name) for name in names.split()}


def _replace_color(dest_bitmap: Any, old_color: int, new_color: int) -> None:
    for index in range(dest_bitmap.width * dest_bitmap.height):
        if dest_bitmap[index] == old_color:
            dest_bitmap[index] = new_color


def displayio(program: Program) -> dict[str, Any]:
    class OnDiskBitmap(blinka.displayio.OnDiskBitmap):  # type: ignore[misc]
        def __new__(cls, file: str | IO[bytes]) -> Any:
            # Blinka draws a subclass slowly, so return its own class. It gets a copy of the file,
            # which may be closed by the time that we draw.
            return blinka.bitmap_from_file(program.open(file, "rb") if isinstance(file, str) else file)

    return _pick(blinka.displayio, "Bitmap ColorConverter Colorspace Group Palette TileGrid") | {
        "OnDiskBitmap": OnDiskBitmap,
        "CIRCUITPYTHON_TERMINAL": program.display.terminal.group,
        "release_displays": lambda: None,
    }


def bitmaptools(program: Program) -> dict[str, Any]:
    names = "BlendMode DitherAlgorithm alphablend arrayblit blit boundary_fill dither fill_region rotozoom"
    outlines = _pick(blinka.bitmaptools, "draw_circle draw_line draw_polygon")
    clipped = {name: blinka.clipping(draw) for name, draw in outlines.items()}
    ours = {"readinto": blinka.readinto, "replace_color": _replace_color}
    return _pick(blinka.bitmaptools, names) | clipped | ours


def vectorio(program: Program) -> dict[str, Any]:
    return _pick(blinka.vectorio, "Circle Polygon Rectangle")


def terminalio(program: Program) -> dict[str, Any]:
    return {"FONT": FONT}


def fontio(program: Program) -> dict[str, Any]:
    return {"BuiltinFont": BuiltinFont, "Glyph": blinka.fontio.Glyph}


def rainbowio(program: Program) -> dict[str, Any]:
    def colorwheel(position: float) -> int:
        third, step = divmod(position % 256, 85)
        rising = int(3 * step)
        falling = 255 - rising
        return (falling << 16 | rising << 8, falling << 8 | rising, rising << 16 | falling)[int(third) % 3]

    return {"colorwheel": colorwheel}
