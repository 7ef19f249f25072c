export const enum Light {
  Off,
  Dim,
  On,
}

/** Espruino's form, one byte a character: width, height, 1, and then the pixels row by row, high bit first. */
export type Image = string;

/** The two colours that every display has. */
export const enum Colour {
  Background = 0,
  Foreground = -1,
}

/** Drawing, in pixels from the top left. Nothing is sure to be seen until `Display.show` has been called. */
export interface Canvas {
  /** Fills all of it with the background. */
  clear(): void;
  /**
   * For `fillRect` and `drawText`. It starts as the foreground, and must be so again before an image is drawn.
   * A display in colour also takes what `rgb565` gives.
   */
  setColour(colour: Colour | number): void;
  /** Both corners are part of the rectangle. */
  fillRect(left: number, top: number, right: number, bottom: number): void;
  /** The same with the background, whatever the colour. */
  clearRect(left: number, top: number, right: number, bottom: number): void;
  /** Its background pixels are drawn too. */
  drawImage(image: Image, x: number, y: number): void;
  /** The same at twice the size. */
  drawImageDoubled(image: Image, x: number, y: number): void;
  /** `glyphs` holds the pixels column by column, high bit first, one byte a character. */
  setFont(glyphs: string, firstCode: number, width: number, height: number): void;
  /** Sets the pixels of the glyphs and leaves those between them. A code below the font's first is a gap, but for 10, a new line. */
  drawText: (text: string | number, x: number, y: number) => void;
}

/** What every display can do. Draw the first picture and then turn its light on: until then it may stay dark. */
export interface Display {
  readonly width: number;
  readonly height: number;
  /** Bits a pixel. */
  readonly depth: 1 | 3 | 16;
  readonly canvas: Canvas;
  /** Makes what was drawn in a region visible, and perhaps more. `x` and `width` are multiples of 4. */
  show(x: number, y: number, width: number, height: number): void;
  setLight(level: Light): void;
  /** It is on wires, which may come loose. The next two tell nothing of a display that is not. */
  readonly isWired: boolean;
  /** The listener is called from within the call that finds the display gone. */
  onLost(listener: () => void): void;
  /** Whether the display answers. One that has come back is given its picture again. */
  poll(): boolean;
}
