// Paints the layers that board/layers.py describes.

export const WIDTH = 160;
export const HEIGHT = 128;

export type Art = [width: number, bits: number, base64: string];
/** A rectangle's size is in pixels, and a grid's in tiles. */
type Place = [x: number, y: number, scale: number, width: number, height: number];
type Tiles = [
  source: [art: number, palette: number, tileWidth: number, tileHeight: number],
  tiles: number[],
  turned: [flipX: boolean, flipY: boolean, transposed: boolean],
  text: string,
];
/** A rectangle's look is its colour. */
export type Layer = [place: Place, look: Tiles | number];
export type Picture = [layers: Layer[], palettes: number[][]];

const TRANSPARENT = 1 << 24;

/** As the board's panel shows it, with 5, 6 and 5 bits, and in the order of a canvas's bytes. 0 is clear. */
function onThePanel(colour: number): number {
  const channel = (shift: number, bits: number) =>
    Math.floor((((colour >> (shift + 8 - bits)) & (2 ** bits - 1)) * 255) / (2 ** bits - 1));
  return colour & TRANSPARENT
    ? 0
    : channel(16, 5) | (channel(8, 6) << 8) | (channel(0, 5) << 16) | (255 << 24);
}

export class Painter {
  readonly image = new ImageData(WIDTH, HEIGHT);
  private readonly pixels = new Int32Array(this.image.data.buffer);
  private readonly art: { width: number; bits: number; bytes: string }[] = [];

  learn([width, bits, base64]: Art): void {
    this.art.push({ width, bits, bytes: atob(base64) });
  }

  paint([layers, palettes]: Picture): void {
    const colours = palettes.map((palette) => palette.map(onThePanel));
    this.pixels.fill(onThePanel(0));
    for (const [place, look] of layers) {
      const [x, y, scale, width, height] = place;
      if (typeof look === "number") this.fill(x, y, width * scale, height * scale, onThePanel(look));
      else this.paintTiles(place, colours, look);
    }
  }

  private fill(x: number, y: number, width: number, height: number, ink: number): void {
    const [left, right] = [Math.max(0, x), Math.min(WIDTH, x + width)];
    if (!ink || left >= right) return;
    for (let row = Math.max(0, y); row < Math.min(HEIGHT, y + height); row++) {
      this.pixels.fill(ink, row * WIDTH + left, row * WIDTH + right);
    }
  }

  private paintTiles([left, top, scale, columns, rows]: Place, colours: number[][], look: Tiles): void {
    const [[number, palette, tileWidth, tileHeight], tiles, [flipX, flipY, transposed]] = look;
    const inks = colours[palette] as number[];
    const { width: artWidth, bits, bytes } = this.art[number] as Painter["art"][number];
    const [width, height, perRow] = [columns * tileWidth, rows * tileHeight, artWidth / tileWidth];
    const [rowBits, mask] = [Math.ceil((artWidth * bits) / 8) * 8, (1 << bits) - 1];
    for (let cell = 0; cell < tiles.length; cell++) {
      const tile = tiles[cell] as number;
      const corner = ((tile / perRow) | 0) * tileHeight * rowBits + (tile % perRow) * tileWidth * bits;
      const cellX = (cell % columns) * tileWidth;
      const cellY = ((cell / columns) | 0) * tileHeight;
      for (let y = cellY, start = corner; y < cellY + tileHeight; y++, start += rowBits) {
        for (let x = cellX, bit = start; x < cellX + tileWidth; x++, bit += bits) {
          const ink = inks[(bytes.charCodeAt(bit >> 3) >> (bit & 7)) & mask];
          if (!ink) continue;
          const across = flipX ? width - 1 - x : x;
          const down = flipY ? height - 1 - y : y;
          this.dot(
            left + (transposed ? down : across) * scale,
            top + (transposed ? across : down) * scale,
            scale,
            ink,
          );
        }
      }
    }
  }

  private dot(x: number, y: number, size: number, ink: number): void {
    if (size > 1) this.fill(x, y, size, size, ink);
    else if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) this.pixels[y * WIDTH + x] = ink;
  }
}
