import type { Bitmap } from "./bitmap";
import { viewOf } from "./bytes";
import { unmodelled } from "./unmodelled";

type Data = string | ArrayBuffer | ArrayBufferView;
export type Image =
  | Data
  | {
      width: number;
      height: number;
      bpp?: number;
      transparent?: number;
      palette?: ArrayLike<number>;
      buffer: Data;
    };

export interface ImageOptions {
  scale?: number;
  frame?: number;
  rotate?: number;
  filter?: boolean;
}

/** What a Graphics brings to the drawing. */
export interface Ink {
  colour: number;
  background: number;
  /** What the board makes of `Math.cos(0)`, by which it multiplies each step through a scaled image. */
  cosine: number;
}

/** Reads `count` bits, high ones first. Past the end they are 0. */
export function bitReader(data: Data) {
  const bytes = typeof data === "string" ? undefined : viewOf(data);
  return (bit: number, count: number) => {
    const byte = bytes ? bytes[bit >> 3] : (data as string).charCodeAt(bit >> 3);
    return (byte >> (8 - count - (bit & 7))) & ((1 << count) - 1);
  };
}

function parse(image: Image) {
  if (typeof image !== "string" && "width" in image) {
    const { width, height, bpp, transparent, palette, buffer } = image;
    if (palette && !(ArrayBuffer.isView(palette) && [2, 4, 8, 16, 256].includes(palette.length)))
      throw new Error("Palette specified, but must be a flat Uint16Array of 2,4,8,16,256 elements");
    return { width, height, bpp: bpp || 1, transparent, palette, read: bitReader(buffer), start: 0 };
  }
  if (ArrayBuffer.isView(image) && image.byteOffset)
    throw unmodelled(
      "drawImage of a header in the middle of a buffer",
      "give an object with width and height",
    );
  const read = bitReader(image);
  const flags = read(16, 8);
  if (flags & 64) throw unmodelled("drawImage with a palette in its header");
  const transparent = flags & 128 ? read(24, 8) : undefined;
  return {
    width: read(0, 8),
    height: read(8, 8),
    bpp: flags & 63,
    transparent,
    palette: undefined,
    read,
    start: flags & 128 ? 32 : 24,
  };
}

/** For each pixel along a scaled side, the image's pixel. A board steps in 256ths, out from the middle. */
function stretch(size: number, scale: number, cosine: number) {
  if (scale === 1) return { length: size, source: (at: number) => at };
  const step = Math.trunc((cosine / scale) * 256);
  const length = Math.trunc(0.5 + scale * size * cosine);
  const first = size * 128 - ((1 + step * length) >> 1);
  const source = (at: number) => (first + at * step) >> 8;
  // Espruino's Linux build enlarges by a whole number exactly, so it cannot vouch for a board that does not.
  for (let at = 0; Number.isInteger(scale) && at < length; at++)
    if (source(at) !== Math.floor(at / scale))
      throw unmodelled(
        `drawImage with scale ${scale}`,
        "this board draws it unevenly; 1.999 and 3.999 are even",
      );
  return { length, source };
}

/** A board takes the low bit of a deeper pixel. The Linux build has other ideas, so only where they agree. */
function shade(value: number, bpp: number, { colour, background }: Ink) {
  if (bpp === 1) return value ? colour : background;
  const onLinux = bpp === 2 ? (value > 1 ? colour : background) : Math.min(value, 1);
  if (onLinux === (value & 1)) return onLinux;
  throw unmodelled(
    `drawImage of the value ${value} at ${bpp} bpp`,
    `Espruino's builds differ on it; use 0 and ${2 ** bpp - 1}, in the default colours`,
  );
}

export function drawImage(
  bitmap: Bitmap,
  ink: Ink,
  image: Image,
  left: number,
  top: number,
  options: ImageOptions,
) {
  const { width, height, bpp, transparent, palette, read, start } = parse(image);
  if (!(width > 0 && height > 0)) throw new Error("Expecting valid Image");
  if (8 % bpp !== 0) throw unmodelled(`drawImage at ${bpp} bpp`);
  if (bitmap.bpp === 1 && palette) throw unmodelled("drawImage with a palette");
  if (bitmap.bpp > 1 && bpp > 1 && !palette) throw unmodelled("drawImage in colour with no palette");
  if (options.rotate !== undefined || options.filter) throw unmodelled("drawImage with rotate or filter");
  const first = start + (options.frame ?? 0) * Math.ceil((width * height * bpp) / 8) * 8;
  const scale = options.scale && options.scale > 0 ? options.scale : 1;
  const [across, down] = [stretch(width, scale, ink.cosine), stretch(height, scale, ink.cosine)];
  const { x1, y1, x2, y2 } = bitmap.claim(left, top, left + across.length - 1, top + down.length - 1);
  for (let y = y1; y <= y2; y++) {
    const row = down.source(y - top);
    for (let x = x1; x <= x2 && row >= 0 && row < height; x++) {
      const column = across.source(x - left);
      if (column < 0 || column >= width) continue;
      const value = read(first + (row * width + column) * bpp, bpp);
      if (value === transparent) continue;
      bitmap.write(x, y, palette ? palette[value & (palette.length - 1)] : shade(value, bpp, ink));
    }
  }
}
