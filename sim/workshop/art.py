"""Compiles the pixel art: every `art/NAME.txt` in the firmware becomes `art/NAME.pix`.

A source holds tiles of one size. A line starting with `>` names the tiles of the band below it, where
they stand side by side with a space between them. Each letter is a colour (see LETTERS); a sheet drawn
with only `.` and `#` has one bit a pixel and takes its colour when it is shown. `;` starts a comment line.

A `.pix` file is the tile width, height, count and bits a pixel, one byte each, and then the rows of all
tiles side by side, lowest bits first, as `bitmaptools.readinto` reads them.
"""

from pathlib import Path

from pocket_garden import FIRMWARE

# In the order of lib.ui.colours: clear, ink, navy, slate, white, cream, sand, brown,
# red, orange, yellow, lime, green, aqua, blue, purple.
LETTERS = ".knswctbroylgaup"


def sources() -> list[Path]:
    return sorted(path for top in ("lib", "games") for path in (FIRMWARE / top).glob("**/art/*.txt"))


def read_tiles(source: str) -> list[list[str]]:
    """Each tile as its rows of letters."""
    tiles: list[list[str]] = []
    band: list[list[str]] = []
    for number, line in enumerate(source.splitlines(), 1):
        if line.startswith(">"):
            band = [[] for _ in line[1:].split()]
            tiles += band
        elif line.strip() and not line.startswith(";"):
            if len(line.split()) != len(band):
                raise ValueError(f"line {number}: expected {len(band)} tiles")
            for tile, row in zip(band, line.split(), strict=True):
                tile.append(row)
    if len({(len(tile), len(row)) for tile in tiles for row in tile}) != 1:
        raise ValueError("the tiles differ in size")
    return tiles


def compile_sheet(source: str) -> bytes:
    tiles = read_tiles(source)
    rows = ["".join(parts) for parts in zip(*tiles, strict=True)]
    used = set("".join(rows))
    letters, bits = (".#", 1) if "#" in used else (LETTERS, 4)
    if unknown := used - set(letters):
        raise ValueError(f"unknown colours: {' '.join(sorted(unknown))}")
    packed = bytes((len(tiles[0][0]), len(rows), len(tiles), bits))
    for row in rows:
        value = sum(letters.index(letter) << x * bits for x, letter in enumerate(row))
        packed += value.to_bytes(-(-len(row) * bits // 8), "little")
    return packed


def main() -> None:
    for path in sources():
        try:
            path.with_suffix(".pix").write_bytes(compile_sheet(path.read_text(encoding="utf-8")))
        except ValueError as error:
            raise SystemExit(f"{path}: {error}") from None


if __name__ == "__main__":
    main()
