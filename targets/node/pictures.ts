import { createRequire } from "node:module";
import type Gifenc from "gifenc";
import { PNG } from "pngjs";
import { bytesOf, coloursOf, isColour, type Palette, type Picture, toRgba } from "../../hal/virtual/picture";

// Its ES module and its CommonJS one export different defaults, and Node and bundlers pick differently.
const { GIFEncoder, quantize, applyPalette } = createRequire(import.meta.url)("gifenc") as typeof Gifenc;

/** Dark pixels round the picture, as round a real display. */
const MARGIN = 2;

/** A picture at `scale` times its size, in its margin. */
function enlarge(picture: Picture, scale: number): Picture {
  const width = (picture.width + 2 * MARGIN) * scale;
  const height = (picture.height + 2 * MARGIN) * scale;
  const pixels = isColour(picture) ? new Uint16Array(width * height) : new Uint8Array(width * height);
  picture.pixels.forEach((pixel, at) => {
    const x = (at % picture.width) + MARGIN;
    const y = Math.floor(at / picture.width) + MARGIN;
    const corner = (y * width + x) * scale;
    for (let row = 0; pixel && row < scale; row++)
      pixels.fill(pixel, corner + row * width, corner + row * width + scale);
  });
  return { width, height, pixels };
}

/** `palette` is for a one-bit picture. */
export function encodePng(picture: Picture, scale: number, palette: Palette): Uint8Array {
  const large = enlarge(picture, scale);
  const png = new PNG({ width: large.width, height: large.height });
  png.data.set(toRgba(large, palette));
  return PNG.sync.write(png, { colorType: 2 });
}

/** The longest delay that a GIF can state. */
const LONGEST_MS = 655_000;

/** A frame has 256 colours, and one of them stands for "as in the frame before". */
const MOST_COLOURS = 255;

const LEAVE_IN_PLACE = 1;

/** A picture as a table of colours and an index for each pixel. The colours are exact unless there are too many. */
function indexed(picture: Picture, palette: Palette) {
  const values: number[] = [];
  const indexOf = new Int32Array(2 ** 16).fill(-1);
  const indices = new Uint8Array(picture.pixels.length);
  for (let at = 0; at < indices.length; at++) {
    const pixel = picture.pixels[at];
    if (indexOf[pixel] < 0) indexOf[pixel] = values.push(pixel) - 1;
    indices[at] = indexOf[pixel];
  }
  if (values.length <= MOST_COLOURS) return { colours: values.map(coloursOf(picture, palette)), indices };
  const rgba = toRgba(picture, palette);
  const colours = quantize(rgba, MOST_COLOURS);
  return { colours, indices: applyPalette(rgba, colours) };
}

/** A GIF that is handed to `write` a frame at a time. A picture that does not change makes one long frame. */
export function createGif(scale: number, palette: Palette, write: (bytes: Uint8Array) => void) {
  const encoder = GIFEncoder({ auto: false });
  let held: { picture: Picture; since: number } | undefined;
  let last: Picture | undefined;
  encoder.writeHeader();

  const emit = (picture: Picture, ms: number) => {
    const large = enlarge(picture, scale);
    const { colours, indices } = indexed(large, palette);
    const unchanged = colours.length;
    for (let at = 0; last && at < indices.length; at++)
      if (large.pixels[at] === last.pixels[at]) indices[at] = unchanged;
    encoder.writeFrame(indices, large.width, large.height, {
      palette: [...colours, [0, 0, 0]],
      first: !last,
      delay: Math.min(ms, LONGEST_MS),
      transparent: true,
      transparentIndex: unchanged,
      dispose: LEAVE_IN_PLACE,
      colorDepth: Math.max(2, Math.ceil(Math.log2(unchanged + 1))),
    });
    last = large;
    write(encoder.bytesView());
    encoder.reset();
  };

  return {
    add(picture: Picture, at: number) {
      if (held && Buffer.compare(bytesOf(held.picture), bytesOf(picture)) === 0) return;
      if (held) emit(held.picture, at - held.since);
      held = { picture, since: at };
    },
    /** The last frame stays for a second more before the picture starts again. */
    finish(at: number) {
      if (held) emit(held.picture, at - held.since + 1000);
      encoder.finish();
      write(encoder.bytesView());
    },
  };
}
