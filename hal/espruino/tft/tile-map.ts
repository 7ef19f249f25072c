import { CLEAR, type Grid, type Move, type TileMap } from "../../colour-display";
import type { TftController } from "./controller";
import { createRows } from "./tile-rows";
import type { Painter } from "./painter";

/** Something of one length on each cell of an axis, as the controller takes it. */
interface Spans {
  length: number;
  addresses: Int32Array;
}

/** A Graphics on borrowed memory, which is sent to a window of its own size, at any cell. */
function createPatch(controller: TftController, buffer: ArrayBuffer, across: Spans, down: Spans) {
  "inline";
  const graphics = Graphics.createArrayBuffer(across.length, down.length, 16, { buffer });
  const bytes = new Uint8Array(buffer, 0, 2 * across.length * down.length);
  return {
    drawImage: graphics.drawImage.bind(graphics),
    send(column: number, row: number) {
      "inline";
      controller.preparedWindow(across.addresses[column], down.addresses[row]);
      controller.write(bytes);
    },
  };
}

type Patch = ReturnType<typeof createPatch>;

/** The sheet with a colour in place of its clear pixels. */
function onGround({ width, height, buffer, palette }: ImageObject, ground: number): ImageObject {
  const colours = new Uint16Array(palette);
  colours[CLEAR] = ground;
  return { width, height, bpp: 8, buffer, palette: colours };
}

export function createTileMap(controller: TftController, painter: Painter, grid: Grid): TileMap {
  const { left, top, columns, rows, size, margin } = grid;
  const sheets = grid.grounds.map((ground) => onGround(grid.sheet as ImageObject, ground));
  const options = { frame: 0 };

  const acrossCells = (inset: number, length: number): Spans => {
    "inline";
    return { length, addresses: controller.prepareColumns(left + inset, length, size, columns) };
  };
  const downCells = (inset: number, length: number): Spans => {
    "inline";
    return { length, addresses: controller.prepareRows(top + inset, length, size, rows) };
  };
  const cellAcross = acrossCells(0, size);
  const cellDown = downCells(0, size);
  const pathAcross = acrossCells(margin, size - 2 * margin);
  const pathDown = downCells(margin, size - 2 * margin);

  const single = createPatch(controller, painter.band, cellAcross, cellDown);
  const oneAcross = createPatch(controller, painter.band, cellAcross, pathDown);
  const oneDown = createPatch(controller, painter.band, pathAcross, cellDown);
  const twoAcross = createPatch(controller, painter.band, acrossCells(0, 2 * size), pathDown);
  const twoDown = createPatch(controller, painter.band, pathAcross, downCells(0, 2 * size));

  /** The build works out all but the cell's place, and so makes four short functions of this. */
  const createMove = (patch: Patch, right: number, down: number): Move => {
    "inline";
    const backX = right ? (size - right * size) / 2 : -margin;
    const backY = down ? (size - down * size) / 2 : -margin;
    return (behind, front, column, row) => {
      "hot";
      options.frame = behind;
      patch.drawImage(sheets[~(column ^ row) & 1], backX, backY, options);
      options.frame = front;
      patch.drawImage(sheets[(column ^ row) & 1], backX + right * size, backY + down * size, options);
      patch.send(right > 0 ? column - 1 : column, down > 0 ? row - 1 : row);
    };
  };

  return {
    show(frame, column, row) {
      "hot";
      options.frame = frame;
      single.drawImage(sheets[(column ^ row) & 1], 0, 0, options);
      single.send(column, row);
    },
    showAlong(frame, column, row, isDown) {
      "warm";
      options.frame = frame;
      if (isDown) {
        oneDown.drawImage(sheets[(column ^ row) & 1], -margin, 0, options);
        oneDown.send(column, row);
      } else {
        oneAcross.drawImage(sheets[(column ^ row) & 1], 0, -margin, options);
        oneAcross.send(column, row);
      }
    },
    moves: [
      createMove(twoAcross, 1, 0),
      createMove(twoDown, 0, 1),
      createMove(twoAcross, -1, 0),
      createMove(twoDown, 0, -1),
    ],
    showRows: createRows(controller, painter, grid, sheets),
  };
}
