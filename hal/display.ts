export const enum Glass {
  Width = 128,
  Height = 64,
  /** The score bar, in pixels. It is one page of the display, so no cell below it straddles two. */
  BarHeight = 8,
  /** Sprites sit on a grid of square cells of this many pixels. */
  Cell = 4,
  Columns = 32,
}

export const enum Font {
  FirstCode = 32,
  /** Both include the gap to the next letter or line. */
  Width = 6,
  Height = 8,
}

export const enum Light {
  Off,
  Dim,
  On,
}

/** What a poll found at the other end of the wires. */
export const enum Contact {
  Lost,
  Steady,
  /** The display answers again, and has forgotten its picture. */
  Back,
}

export const enum Sheet {
  Repeat = 8,
}

/** Both strings hold one byte a character. */
export interface Art {
  /**
   * For each sprite number in turn, a count and then that many bytes: width, height, 1, and the pixels
   * row by row, high bit first. A count of 0 skips a number, and a larger one than any sprite has
   * repeats sprite `count - Sheet.Repeat`.
   */
  sprites: string;
  /** One byte a column, top pixel in the high bit. */
  font: string;
}

/**
 * A one-bit screen. Cells count from 0 at the left just under the score bar, row by row; the bar's two
 * rows are cells -64 to -1.
 */
export interface Display {
  /** `onLost` is called in the middle of the drawing call that found the display gone. */
  start(art: Art, onLost: () => void): void;
  /**
   * Clears, lets `paint` call `fill`, `text` and `sprite`, and shows what differs from before. `afresh`
   * trusts nothing that the display holds: it is set up again, and sent everything.
   */
  frame(paint: () => void, afresh: boolean): void;
  fill(x: number, y: number, width: number, height: number, lit: boolean): void;
  /** Sets the pixels of the letters and leaves those between them. */
  text(text: string, x: number, y: number, lit: boolean): void;
  /** Draws a sprite, dark pixels too, with its top left on a cell. */
  sprite(sprite: number, cell: number): void;
  /** Draws a sprite and shows it at once: one cell, or one column of the score bar. */
  blit(sprite: number, cell: number): void;
  /** The same for two cells side by side or, if `tall` is not 0, one above the other. */
  blitPair(sprite: number, cell: number, tall: number): void;
  light(level: Light): void;
  poll(): Contact;
}
