import type { Grid, TileMap } from "../../colour-display";
import type { TftController } from "./controller";
import type { Painter } from "./painter";

/**
 * Whole rows of a tile map. In a window that is filled column by column, a row is one cell's bytes after another's, so
 * each kind of cell is drawn only once. The loop is then what takes the time, so it takes two cells a turn.
 * @param sheets on each of the two grounds
 */
export function createRows(
  controller: TftController,
  painter: Painter,
  grid: Grid,
  sheets: ImageObject[],
): TileMap["showRows"] {
  const { left, top, columns, size } = grid;
  const cellBytes = 2 * size * size;
  const slots = Math.floor(painter.bandPixels / (size * size));
  /** The painter's band as cells side by side, each with its bytes column by column. */
  const shelf = Graphics.createArrayBuffer(size, slots * size, 16, { buffer: painter.band }).setRotation(
    3,
    true,
  );
  const options = { frame: 0 };
  let used = 0;
  /** Those on the shelf: by twice the frame, plus the ground. */
  let cells: Uint8Array[] = [];
  /** By both frames: for this row, and for the next, whose grounds are the other way round. */
  let twos: Uint8Array[][] = [];
  let nextTwos: Uint8Array[][] = [];

  const clearShelf = () => {
    "warm";
    used = 0;
    cells = [];
    twos = [];
    nextTwos = [];
  };

  const drawCell = (kind: number) => {
    "warm";
    options.frame = kind >> 1;
    shelf.drawImage(sheets[kind & 1], used * size, 0, options);
    cells[kind] = new Uint8Array(painter.band, used * cellBytes, cellBytes);
    used++;
    return cells[kind];
  };

  const drawTwo = (frames: number, ground: number) => {
    "warm";
    if (used > slots - 2) clearShelf();
    const first = ((frames & 255) << 1) | ground;
    const second = ((frames >> 8) << 1) | (ground ^ 1);
    const two = [cells[first] || drawCell(first), cells[second] || drawCell(second)];
    twos[frames] = two;
    return two;
  };

  return (frames, firstRow, endRow) => {
    "warm";
    const { write } = controller;
    clearShelf();
    controller.transpose(true);
    for (let row = firstRow; row < endRow; row++) {
      controller.transposedWindow(left, top + row * size, columns * size, size);
      for (const two of new Uint16Array(frames.buffer, row * columns, columns / 2))
        write(twos[two] || drawTwo(two, row & 1));
      const done = twos;
      twos = nextTwos;
      nextTwos = done;
    }
    controller.transpose(false);
    clearShelf();
  };
}
