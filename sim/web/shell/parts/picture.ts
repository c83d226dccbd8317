// Paints the layers that board/layers.py describes.

export const WIDTH = 160;
export const HEIGHT = 128;

export type Art = [width: number, bits: number, hex: string];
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
  private readonly art: { width: number; values: Uint8Array }[] = [];

  learn([width, bits, hex]: Art): void {
    const rowBytes = Math.ceil((width * bits) / 8);
    const values = new Uint8Array(width * Math.floor(hex.length / 2 / rowBytes));
    for (let at = 0, row = 0; row < values.length; row += width) {
      for (let x = 0; x < width; at += 2) {
        const byte = Number.parseInt(hex.slice(at, at + 2), 16);
        for (let bit = 0; bit < 8 && x < width; bit += bits) values[row + x++] = (byte >> bit) % (1 << bits);
      }
    }
    this.art.push({ width, values });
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
    const { width: artWidth, values } = this.art[number] as Painter["art"][number];
    const [width, height, perRow] = [columns * tileWidth, rows * tileHeight, artWidth / tileWidth];
    const right = Math.min(WIDTH, left + (transposed ? height : width) * scale);
    const bottom = Math.min(HEIGHT, top + (transposed ? width : height) * scale);
    for (let row = Math.max(0, top); row < bottom; row++) {
      const down = ((row - top) / scale) | 0;
      for (let column = Math.max(0, left); column < right; column++) {
        const across = ((column - left) / scale) | 0;
        let x = transposed ? down : across;
        let y = transposed ? across : down;
        if (flipX) x = width - 1 - x;
        if (flipY) y = height - 1 - y;
        const cell = ((y / tileHeight) | 0) * columns + ((x / tileWidth) | 0);
        const tile = tiles[cell] as number;
        const artX = (tile % perRow) * tileWidth + (x % tileWidth);
        const artY = ((tile / perRow) | 0) * tileHeight + (y % tileHeight);
        const ink = inks[values[artY * artWidth + artX] as number];
        if (ink) this.pixels[row * WIDTH + column] = ink;
      }
    }
  }
}
