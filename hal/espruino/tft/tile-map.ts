import { CLEAR, type Grid, type TileMap } from "../../colour-display";
import type { TftController } from "./controller";

/** A Graphics as large as one window of the panel. */
function createPatch(controller: TftController, width: number, height: number) {
  "inline";
  const graphics = Graphics.createArrayBuffer(width, height, 16);
  const { buffer } = graphics;
  return {
    drawImage: graphics.drawImage.bind(graphics),
    send(x: number, y: number) {
      "inline";
      controller.window(x, y, width, height);
      controller.write(buffer);
    },
  };
}

/** The sheet with a colour in place of its clear pixels. */
function onGround({ width, height, buffer, palette }: ImageObject, ground: number): ImageObject {
  const colours = new Uint16Array(palette);
  colours[CLEAR] = ground;
  return { width, height, bpp: 8, buffer, palette: colours };
}

export function createTileMap(controller: TftController, grid: Grid): TileMap {
  const { left, top, columns, size, margin } = grid;
  const sheets = grid.grounds.map((ground) => onGround(grid.sheet as ImageObject, ground));
  const options = { frame: 0 };
  const single = createPatch(controller, size, size);
  const path = size - 2 * margin;
  const oneAcross = createPatch(controller, size, path);
  const oneDown = createPatch(controller, path, size);
  const across = createPatch(controller, 2 * size, path);
  const down = createPatch(controller, path, 2 * size);

  /** A cell's bytes, column by column. */
  const render = (frame: number, shade: number) => {
    "warm";
    const graphics = Graphics.createArrayBuffer(size, size, 16).setRotation(3, true);
    options.frame = frame;
    return graphics.drawImage(sheets[shade], 0, 0, options).buffer;
  };

  /**
   * In a window that is filled column by column, a row of cells is one cell's bytes after another's. The loop is what
   * takes the time, so it takes two cells a turn, and each cell and each two are put together only once.
   */
  const showRows = (frames: Uint8Array, firstRow: number, endRow: number) => {
    "warm";
    const cells: ArrayBuffer[] = [];
    /** By the ground of the first cell, and then by both frames. */
    const twos: ArrayBuffer[][][] = [[], []];
    controller.transpose(true);
    for (let row = firstRow; row < endRow; row++) {
      const shade = row & 1;
      const known = twos[shade];
      controller.transposedWindow(left, top + row * size, columns * size, size);
      for (const two of new Uint16Array(frames.buffer, row * columns, columns / 2)) {
        if (!known[two]) {
          const first = ((two & 255) << 1) | shade;
          const second = ((two >> 8) << 1) | (shade ^ 1);
          if (!cells[first]) cells[first] = render(two & 255, shade);
          if (!cells[second]) cells[second] = render(two >> 8, shade ^ 1);
          known[two] = [cells[first], cells[second]];
        }
        controller.write(known[two]);
      }
    }
    controller.transpose(false);
  };

  return {
    show(frame, column, row) {
      "warm";
      options.frame = frame;
      single.drawImage(sheets[(column ^ row) & 1], 0, 0, options);
      single.send(left + column * size, top + row * size);
    },
    showAlong(frame, column, row, isDown) {
      "warm";
      options.frame = frame;
      if (isDown) {
        oneDown.drawImage(sheets[(column ^ row) & 1], -margin, 0, options);
        oneDown.send(left + margin + column * size, top + row * size);
      } else {
        oneAcross.drawImage(sheets[(column ^ row) & 1], 0, -margin, options);
        oneAcross.send(left + column * size, top + margin + row * size);
      }
    },
    showAcross(first, second, column, row) {
      "hot";
      const shade = (column ^ row) & 1;
      options.frame = first;
      across.drawImage(sheets[shade], 0, -margin, options);
      options.frame = second;
      across.drawImage(sheets[shade ^ 1], size, -margin, options);
      across.send(left + column * size, top + margin + row * size);
    },
    showDown(first, second, column, row) {
      "hot";
      const shade = (column ^ row) & 1;
      options.frame = first;
      down.drawImage(sheets[shade], -margin, 0, options);
      options.frame = second;
      down.drawImage(sheets[shade ^ 1], -margin, size, options);
      down.send(left + margin + column * size, top + row * size);
    },
    showRows,
  };
}
