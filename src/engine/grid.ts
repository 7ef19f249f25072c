// The world is the same grid of cells on every display, so levels, saves, records and replays pass between boards.
// A cell's number is `row * COLUMNS + column`.

export const ROW_SHIFT = 5;
export const COLUMNS = 1 << ROW_SHIFT;
export const ROWS = 14;
export const CELLS = COLUMNS * ROWS;

/** By direction, from a cell to the next. */
export const STRIDES = [1, COLUMNS, -1, -COLUMNS];

export const columnOf = (cell: number) => {
  "inline";
  return cell % COLUMNS;
};

export const rowOf = (cell: number) => {
  "inline";
  return cell >> ROW_SHIFT;
};
