import type { Grid, TileMap } from "../../colour-display";
import type { TftController } from "./controller";
import type { Painter } from "./painter";

/** Each that is kept takes four blocks of memory. The common ones come first. */
const MOST_TWOS = 30;

/**
 * Whole rows of a tile map. In a window that is filled column by column, a row is one cell's bytes after another's, so
 * each kind of cell is drawn only once. The loop is then what takes the time, so it takes two cells a turn.
 * @param sheets on each of the two grounds
 * @param rowRanges as the controller has prepared them
 */
export function createRows(
  controller: TftController,
  painter: Painter,
  grid: Grid,
  sheets: ImageObject[],
  rowRanges: Int32Array,
): TileMap["showRows"] {
  const { left, columns, size } = grid;
  const cellBytes = 2 * size * size;
  const slots = Math.floor(painter.bandPixels / (size * size));
  /** The painter's band as cells side by side, each with its bytes column by column. */
  const shelf = Graphics.createArrayBuffer(size, slots * size, 16, { buffer: painter.band }).setRotation(
    3,
    true,
  );
  const allColumns = controller.prepareColumns(left, columns * size, 0, 1)[0];
  // Bound, which spares Espruino its search for the method.
  const drawImage = shelf.drawImage.bind(shelf);
  const shelfBytes = new Uint8Array(painter.band);
  const subarray = shelfBytes.subarray.bind(shelfBytes);
  const options = { frame: 0 };
  let used = 0;
  /** Those on the shelf: by twice the frame, plus the ground. */
  const cells: Uint8Array[] = [];
  /** By the first one's ground, and then by both frames. */
  const twosOn: Uint8Array[][][] = [[], []];
  let twosMade = 0;

  const clearShelf = () => {
    "warm";
    used = 0;
    twosMade = 0;
    cells.splice(0);
    twosOn[0].splice(0);
    twosOn[1].splice(0);
  };

  const drawCell = (kind: number) => {
    "warm";
    options.frame = kind >> 1;
    drawImage(sheets[kind & 1], used * size, 0, options);
    const bytes = subarray(used * cellBytes, ++used * cellBytes);
    cells[kind] = bytes;
    return bytes;
  };

  const drawTwo = (frames: number, ground: number) => {
    "warm";
    if (used > slots - 2) clearShelf();
    const first = ((frames & 255) << 1) | ground;
    const second = ((frames >> 8) << 1) | (ground ^ 1);
    const two = [cells[first] || drawCell(first), cells[second] || drawCell(second)];
    if (++twosMade <= MOST_TWOS) twosOn[ground][frames] = two;
    return two;
  };

  return (frames, firstRow, endRow) => {
    "warm";
    controller.transpose(true);
    controller.setRows(allColumns);
    for (let row = firstRow; row < endRow; row++) {
      const ground = row & 1;
      const twos = twosOn[ground];
      controller.setColumns(rowRanges[row]);
      controller.startPixels();
      for (const two of new Uint16Array(frames.buffer, row * columns, columns / 2))
        controller.write(twos[two] || drawTwo(two, ground));
    }
    controller.transpose(false);
    clearShelf();
  };
}
