import type { Display, Image } from "./display";

/** The size of the OLED modules and of the Pixl.js's LCD. */
export const enum Mono {
  Width = 128,
  Height = 64,
}

/** A second frame buffer, which is never shown. */
export interface BackBuffer {
  /** While `task` runs, the display's canvas draws here. All that was drawn before must have been shown. */
  draw(task: () => void): void;
  /** Copies the display's picture to it. */
  save(): void;
  /** Makes its picture the display's. What it holds afterwards means nothing. */
  restore(): void;
}

/** A one-bit display, whose picture is drawn in the board's memory. */
export interface MonoDisplay extends Display {
  readonly depth: 1;
  /** Draws one frame of a sheet: an image with more frames after its first, each starting on a byte. */
  drawFrame(sheet: Image, frame: number, x: number, y: number): void;
  /** The canvas's `drawText`, with each line ending at `right`. */
  drawTextBefore(text: string, right: number, y: number): void;
  /**
   * A quicker `drawImageDoubled`, for up to 28 rows, given without the image's header. It leaves the background's pixels
   * alone, and the canvas's font must be set again afterwards.
   */
  drawDoubled(bits: string, width: number, height: number, x: number, y: number): void;
  /** A quicker `show`, for a region of at most 8 x 8 whose `y` and `height` are multiples of 4 too. */
  showPatch(x: number, y: number, width: number, height: number): void;
  /** It takes as much memory as the picture itself. */
  createBackBuffer(): BackBuffer;
}
