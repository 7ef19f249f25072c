import type { Display } from "../../../hal/display";
import { columnOf, COLUMNS, rowOf, ROWS } from "../../engine/grid";

/** Pixels. The bar is one page of an OLED's memory, and a cell half of one, so no cell straddles two. */
export const CELL_SHIFT = 2;
export const CELL = 1 << CELL_SHIFT;
export const BAR_HEIGHT = 8;

/** The game: a score bar, and the field under it. */
export const GAME_WIDTH = COLUMNS * CELL;
export const GAME_HEIGHT = BAR_HEIGHT + ROWS * CELL;

/** Where the game lies on a display: in its middle, to the nearest page. */
export function createLayout({ width, height }: Display) {
  const left = ((width - GAME_WIDTH) >> 1) & -CELL;
  const top = ((height - GAME_HEIGHT) >> 1) & -BAR_HEIGHT;

  return {
    left,
    top,
    /** Where a cell's top left is. */
    xOf(cell: number) {
      "inline";
      return (columnOf(cell) << CELL_SHIFT) + left;
    },
    yOf(cell: number) {
      "inline";
      return rowOf(cell) * CELL + (top + BAR_HEIGHT);
    },
  };
}

export type Layout = ReturnType<typeof createLayout>;
