import type { Canvas, Display, Image } from "./display";

/** The size of the OLED modules and of the Pixl.js's LCD. */
export const enum Mono {
  Width = 128,
  Height = 64,
}

export type TextCanvas = Pick<Canvas, "clear" | "setFont" | "drawText">;

/** A second frame buffer, which is never shown. */
export interface BackBuffer {
  readonly canvas: TextCanvas;
  /** Copies the display's picture to it. */
  save(): void;
  /** Copies it to the display's picture. */
  restore(): void;
}

/** A one-bit display, whose picture is drawn in the board's memory. */
export interface MonoDisplay extends Display {
  readonly depth: 1;
  /** Draws one frame of a sheet: an image with more frames after its first, each starting on a byte. */
  drawFrame(sheet: Image, frame: number, x: number, y: number): void;
  /** A quicker `show`, for a region of at most 8 x 8 whose `y` and `height` are multiples of 4 too. */
  showPatch(x: number, y: number, width: number, height: number): void;
  /** It takes as much memory as the picture itself. */
  createBackBuffer(): BackBuffer;
}
