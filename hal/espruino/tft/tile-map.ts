import { CLEAR, type Grid, type Move, type TileMap } from "../../colour-display";
import type { TftController } from "./controller";
import { createRows } from "./tile-rows";
import type { Painter } from "./painter";

/** Something of one length on each cell of an axis, as the controller takes it. */
interface Spans {
  length: number;
  addresses: Int32Array;
}

interface Patch {
  drawImage: Graphics["drawImage"];
  send(column: number, row: number): void;
}

/** The sheet with a colour in place of its clear pixels, which is written into the palette that is given. */
function onGround({ width, height, buffer }: ImageObject, palette: Uint16Array, ground: number): ImageObject {
  palette[CLEAR] = ground;
  return { width, height, bpp: 8, buffer, palette };
}

export function createTileMap(controller: TftController, painter: Painter, grid: Grid): TileMap {
  const { left, top, columns, rows, size, margin } = grid;
  const sheet = grid.sheet as ImageObject;
  // A palette takes 40 blocks, so the sheet's own serves for one ground.
  const sheets = [
    onGround(sheet, sheet.palette, grid.grounds[0]),
    onGround(sheet, new Uint16Array(sheet.palette), grid.grounds[1]),
  ];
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

  /** Draws at the start of the painter's band, in rows of so many pixels. */
  const createPen = (width: number) => {
    "inline";
    const graphics = Graphics.createArrayBuffer(width, 2 * size, 16, { buffer: painter.band });
    return graphics.drawImage.bind(graphics);
  };

  /** What a pen has drawn, as a window at any cell. */
  const createPatch = (drawImage: Graphics["drawImage"], across: Spans, down: Spans): Patch => {
    "inline";
    const bytes = new Uint8Array(painter.band, 0, 2 * across.length * down.length);
    return {
      drawImage,
      send(column, row) {
        "inline";
        controller.setColumns(across.addresses[column]);
        controller.setRows(down.addresses[row]);
        controller.startPixels();
        controller.write(bytes);
      },
    };
  };

  const cellPen = createPen(size);
  const pathPen = createPen(pathAcross.length);
  const single = createPatch(cellPen, cellAcross, cellDown);
  const oneAcross = createPatch(cellPen, cellAcross, pathDown);
  const oneDown = createPatch(pathPen, pathAcross, cellDown);
  const moveLength = 2 * (size - margin);
  const twoAcross = createPatch(createPen(moveLength), acrossCells(margin, moveLength), pathDown);
  const twoDown = createPatch(pathPen, pathAcross, downCells(margin, moveLength));

  /** The build works out all but the cell's place, and so makes four short functions of this. */
  const createMove = (patch: Patch, right: number, down: number): Move => {
    "inline";
    const backX = (right < 0 ? size : 0) - margin;
    const backY = (down < 0 ? size : 0) - margin;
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
    showRows: createRows(controller, painter, grid, sheets, cellDown.addresses),
  };
}
