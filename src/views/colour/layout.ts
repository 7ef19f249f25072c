import type { Box } from "../../../hal/colour-display";
import { SHEET_5, SHEET_7, SHEET_10, WATCH_SHEET } from "./cells.baked";
import { LARGE_RATINGS, SMALL_RATINGS } from "./ratings.baked";
import {
  LARGE_FONT,
  LARGE_ICON_SHEET,
  SMALL_FONT,
  SMALL_ICON_SHEET,
  WATCH_FONT,
  WATCH_ICON_SHEET,
} from "./type.baked";

// Where everything lies on each size of glass, in pixels. The art is in functions so that on a board it stays in flash.

export interface Cells {
  size: number;
  /** A move changes nothing within so many pixels of the edge of its two cells. */
  margin: number;
  sheet(): string;
}

export interface Typeface {
  /** A letter's, with the gap to the next. */
  width: number;
  height: number;
  /** From one line to the next. */
  line: number;
  glyphs(): string;
  icons(): string;
  /** On Adventure's map: no star, one, two and three, and a lock. They are squares. */
  ratings(): string;
  ratingSize: number;
}

export interface Layout {
  cells: Cells;
  type: Typeface;
  /** Between words and the side of the glass. */
  padding: number;
  /** The field's top left, and the width of the rule round it. Above is the bar, and below the footer. */
  field: { left: number; top: number; edge: number };
  /** These three fill the bar. */
  bar: { score: Box; label: Box; countdown: Box };
  /** How many times their size the score and a creature in the bar are drawn. */
  barScale: number;
  /** The hint's height, and the pixels that the map gives a cell. The first row is as high as the map. */
  menu: { hint: number; mapScale: number };
}

const CELLS_5: Cells = { size: 5, margin: 0, sheet: () => SHEET_5 };
const CELLS_7: Cells = { size: 7, margin: 0, sheet: () => SHEET_7 };
const CELLS_10: Cells = { size: 10, margin: 1, sheet: () => SHEET_10 };

const SMALL: Typeface = {
  width: 6,
  height: 8,
  line: 9,
  glyphs: () => SMALL_FONT,
  icons: () => SMALL_ICON_SHEET,
  ratings: () => SMALL_RATINGS,
  ratingSize: 12,
};
const LARGE: Typeface = {
  width: 11,
  height: 12,
  line: 15,
  glyphs: () => LARGE_FONT,
  icons: () => LARGE_ICON_SHEET,
  ratings: () => LARGE_RATINGS,
  ratingSize: 21,
};

const TALL: Typeface = {
  width: 8,
  height: 14,
  line: 19,
  glyphs: () => WATCH_FONT,
  icons: () => WATCH_ICON_SHEET,
  ratings: () => LARGE_RATINGS,
  ratingSize: 21,
};

export const box = (x: number, y: number, width: number, height: number): Box => {
  "inline";
  return { x, y, width, height };
};

const LAYOUTS: Record<string, Layout> = {
  "160x80": {
    cells: CELLS_5,
    type: SMALL,
    padding: 2,
    field: { left: 0, top: 10, edge: 1 },
    bar: { score: box(0, 0, 44, 9), label: box(44, 0, 92, 9), countdown: box(136, 0, 24, 9) },
    barScale: 1,
    menu: { hint: 11, mapScale: 1 },
  },
  "160x128": {
    cells: CELLS_5,
    type: SMALL,
    padding: 3,
    field: { left: 0, top: 23, edge: 1 },
    bar: { score: box(0, 0, 63, 22), label: box(63, 0, 72, 22), countdown: box(135, 0, 25, 22) },
    barScale: 2,
    menu: { hint: 15, mapScale: 2 },
  },
  // A watch's. The field is high up, so that a finger below it hides nothing.
  "176x176": {
    cells: { size: 5, margin: 0, sheet: () => WATCH_SHEET },
    type: TALL,
    padding: 4,
    field: { left: 8, top: 38, edge: 1 },
    bar: { score: box(0, 0, 72, 37), label: box(72, 18, 104, 19), countdown: box(72, 0, 104, 18) },
    barScale: 2,
    menu: { hint: 20, mapScale: 2 },
  },
  "240x135": {
    cells: CELLS_7,
    type: LARGE,
    padding: 4,
    field: { left: 8, top: 29, edge: 2 },
    bar: { score: box(0, 0, 68, 27), label: box(68, 0, 132, 27), countdown: box(200, 0, 40, 27) },
    barScale: 1,
    menu: { hint: 17, mapScale: 2 },
  },
  "240x240": {
    cells: CELLS_7,
    type: LARGE,
    padding: 4,
    field: { left: 8, top: 68, edge: 2 },
    bar: { score: box(0, 0, 170, 42), label: box(0, 42, 240, 24), countdown: box(170, 0, 70, 42) },
    barScale: 2,
    menu: { hint: 26, mapScale: 4 },
  },
  "320x240": {
    cells: CELLS_10,
    type: LARGE,
    padding: 8,
    field: { left: 0, top: 42, edge: 2 },
    bar: { score: box(0, 0, 130, 40), label: box(130, 0, 136, 40), countdown: box(266, 0, 54, 40) },
    barScale: 2,
    menu: { hint: 24, mapScale: 4 },
  },
};

export const layoutOf = ({ width, height }: { width: number; height: number }) =>
  LAYOUTS[width + "x" + height];
