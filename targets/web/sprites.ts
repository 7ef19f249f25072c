import { fromRgb565 } from "../../hal/virtual/picture";
import { SHEET_10 } from "../../src/views/colour/cells.baked";
import { NIGHT } from "../../src/views/colour/theme";
import { Arena, CELLS, columnOf, rowOf } from "../formats/level";
import { create } from "./dom";

// The colour look's own sprites, with which the painter and the inspector show tiles. A tile's frame is its number.

const SIDE = 10;
const FLOOR = NIGHT.floor.map((colour) => `rgb(${fromRgb565(colour).join()})`);

/** All frames, one below the other. */
function createSheet() {
  const canvas = create("canvas", { width: SIDE, height: SHEET_10.length / SIDE });
  const paints = NIGHT.paints();
  const bytes = [...SHEET_10].flatMap((letter) => {
    const colour = paints[letter];
    return letter in paints ? [colour >> 16, (colour >> 8) & 255, colour & 255, 255] : [0, 0, 0, 0];
  });
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(bytes), SIDE), 0, 0);
  return canvas;
}

const sheet = createSheet();

/** Draws a frame in the square at this column and row, whose side is the unit. */
export function drawSprite(context: CanvasRenderingContext2D, frame: number, column = 0, row = 0) {
  context.drawImage(sheet, 0, frame * SIDE, SIDE, SIDE, column, row, 1, 1);
}

/** Fills a canvas with the floor and these tiles, and gives its context, in which a cell is the unit. */
export function drawTiles(canvas: HTMLCanvasElement, tiles: Uint8Array) {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const size = canvas.width / Arena.Width;
  context.reset();
  context.scale(size, size);
  context.imageSmoothingEnabled = size < SIDE;
  for (let cell = 0; cell < CELLS; cell++) {
    const [column, row] = [columnOf(cell), rowOf(cell)];
    context.fillStyle = FLOOR[(column + row) % 2];
    context.fillRect(column, row, 1, 1);
    if (tiles[cell]) drawSprite(context, tiles[cell], column, row);
  }
  return context;
}
