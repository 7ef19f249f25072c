import type { Panel } from "./screen";

export type Colour = readonly [red: number, green: number, blue: number];

/** What a one-bit panel's clear pixel and set one look like: light on an OLED, ink on an LCD. */
export type Palette = readonly [clear: Colour, set: Colour];

/** What a person sees on any panel. */
export interface Picture {
  width: number;
  height: number;
  /** Row by row. A one-bit panel's are bytes, 1 where set. A colour panel's are RGB565, whatever its own depth. */
  pixels: Uint8Array | Uint16Array;
}

export const pictureOf = (panel: Panel): Picture => ({
  width: panel.width,
  height: panel.height,
  pixels: panel.pixels(),
});

export const isColour = ({ pixels }: Picture) => pixels instanceof Uint16Array;

/** The pixels as they lie in memory, for a checksum or a comparison. */
export const bytesOf = ({ pixels }: Picture) =>
  new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);

export const fromRgb565 = (pixel: number): Colour => [
  Math.round(((pixel >> 11) * 255) / 31),
  Math.round((((pixel >> 5) & 63) * 255) / 63),
  Math.round(((pixel & 31) * 255) / 31),
];

/** Gives the colour that each value in a picture stands for. */
export const coloursOf = (picture: Picture, palette: Palette) =>
  isColour(picture) ? fromRgb565 : (pixel: number) => palette[pixel];

/** Four bytes a pixel, as a canvas takes them. */
export function toRgba(picture: Picture, palette: Palette) {
  const colourOf = coloursOf(picture, palette);
  const rgba = new Uint8ClampedArray(picture.pixels.length * 4).fill(255);
  picture.pixels.forEach((pixel, at) => rgba.set(colourOf(pixel), at * 4));
  return rgba;
}

/** A one-bit picture as it is; of one in colour, the pixels whose strongest part is at least half on. */
export function toOneBit(picture: Picture): Picture {
  if (!isColour(picture)) return picture;
  const TOP_BITS = 0x8410;
  return { ...picture, pixels: Uint8Array.from(picture.pixels, (pixel) => (pixel & TOP_BITS ? 1 : 0)) };
}

/** A line for each row: `#` where `toOneBit` has a pixel set, and `.` elsewhere. */
export function toText(picture: Picture) {
  const { width, pixels } = toOneBit(picture);
  let text = "";
  pixels.forEach((pixel, at) => (text += (pixel ? "#" : ".") + (at % width === width - 1 ? "\n" : "")));
  return text;
}
