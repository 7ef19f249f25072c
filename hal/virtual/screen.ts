import { Glass } from "../display";

/** What a person sees: 128 x 64 pixels, row by row, 1 where lit. */
export type Pixels = Uint8Array;

export const blankPixels = (): Pixels => new Uint8Array(Glass.Width * Glass.Height);

/** 64 lines of 128 `#` and `.`. */
export function pixelsToText(pixels: Pixels): string {
  let text = "";
  pixels.forEach(
    (lit, at) => (text += (lit ? "#" : ".") + (at % Glass.Width === Glass.Width - 1 ? "\n" : "")),
  );
  return text;
}

/** A stretch of one page that was sent to the glass. */
export interface Region {
  page: number;
  x: number;
  bytes: number[];
}

/** The display of a virtual board. */
export interface Panel {
  pixels(): Pixels;
  /** 0 to 1. */
  brightness(): number;
  /** As after power-on. */
  reset(): void;
  /** Told of every stretch of pixels that arrives. */
  onRegion?: (region: Region) => void;
}
