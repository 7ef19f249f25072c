import type { Display } from "./display";

/** A colour in RGB565, from 0xRRGGBB. */
export const rgb565 = (rgb: number) => {
  "inline";
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
};

/** The code of ".", which in a sheet is a pixel that is not drawn. */
export const CLEAR = 46;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** As `Canvas.setFont` takes it. It is drawn `scale` times as large. */
export interface Font {
  glyphs: string;
  firstCode: number;
  width: number;
  height: number;
  scale: number;
}

/** Sprites of one size, which are known by their frame numbers. Only the display that made it can draw it. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
}

export interface Rectangle extends Box {
  colour: number;
  font?: undefined;
  sheet?: undefined;
}

/** One line. Its box is as large as its letters. */
export interface Text extends Box {
  colour: number;
  font: Font;
  text: string;
  sheet?: undefined;
}

/** Its box is as large as the sprite. */
export interface Sprite extends Box {
  sheet: Sheet;
  frame: number;
  /** 1, 2 or 4: Espruino enlarges by other numbers unevenly. */
  scale: number;
  font?: undefined;
}

export type Shape = Rectangle | Text | Sprite;

/** Square cells in rows, each of which shows one frame of a sheet. */
export interface Grid {
  left: number;
  top: number;
  /** An even number. */
  columns: number;
  rows: number;
  /** A cell's side in pixels, which is also that of the sheet's frames. */
  size: number;
  sheet: Sheet;
  /**
   * What shows through a frame, by turns as on a chessboard. The top left cell has the first,
   * which is kept in the sheet's palette, in the place of `CLEAR`.
   */
  grounds: number[];
  /** So many pixels all round a move's two cells are left as they are, which spares the bus. */
  margin: number;
}

/** Shows a cell and the one behind it, which must be on the grid too. */
export type Move = (behind: number, front: number, column: number, row: number) => void;

/** All but `showRows` allocate nothing. */
export interface TileMap {
  show(frame: number, column: number, row: number): void;
  /** For what has moved right, down, left and up. These keep to the grid's `margin`. */
  readonly moves: Move[];
  /** One cell of a move. It keeps to the `margin` only at the sides of its path. */
  showAlong(frame: number, column: number, row: number, isDown: boolean): void;
  /** From `firstRow` to just before `endRow`. `frames` has one for every cell, and is the whole of its buffer. */
  showRows(frames: Uint8Array, firstRow: number, endRow: number): void;
}

/**
 * A display in colour, which may have no frame buffer. Colours are RGB565. Each call here shows at once, and gives
 * each pixel only its final colour, so nothing flickers.
 */
export interface ColourDisplay extends Display {
  readonly depth: 3 | 16;
  /** Fills a box, which must lie on the display and may be empty, with `ground` and then the shapes. It clips them. */
  paint(box: Box, ground: number, shapes: Shape[]): void;
  /**
   * @param pixels frame after frame, row by row, one character a pixel
   * @param palette 256 colours, by the characters' codes
   */
  createSheet(pixels: string, width: number, height: number, palette: Uint16Array): Sheet;
  createTileMap(grid: Grid): TileMap;
}
