import { CLEAR, type ColourDisplay, type Grid, type Move, type TileMap } from "../../colour-display";

/** With a colour in place of its clear pixels, a frame covers what was in its cell. */
function onGround({ width, height, buffer, palette }: ImageObject, ground: number): ImageObject {
  const colours = new Uint16Array(palette);
  colours[CLEAR] = ground;
  return { width, height, bpp: 8, buffer, palette: colours };
}

/** Cells on the global Graphics. There is no bus to spare, so a move draws its margins too. */
export function createTileMap(grid: Grid, paint: ColourDisplay["paint"]): TileMap {
  const { left, top, columns, size, grounds } = grid;
  const sheet = grid.sheet as ImageObject;
  const sheets = grounds.map((ground) => onGround(sheet, ground));
  const drawImage = g.drawImage.bind(g);
  const options = { frame: 0 };
  /** One fill then draws all the cells of the first frame, which most cells have. */
  const isFirstPlain =
    grounds[0] === grounds[1] &&
    new Uint8Array(sheet.buffer, 0, size * size).findIndex((pixel) => pixel !== CLEAR) < 0;

  const show = (frame: number, column: number, row: number) => {
    "hot";
    options.frame = frame;
    drawImage(sheets[(column ^ row) & 1], left + column * size, top + row * size, options);
  };

  const createMove = (right: number, down: number): Move => {
    "inline";
    return (behind, front, column, row) => {
      "hot";
      show(behind, column - right, row - down);
      show(front, column, row);
    };
  };

  return {
    show,
    showAlong: show,
    moves: [createMove(1, 0), createMove(0, 1), createMove(-1, 0), createMove(0, -1)],
    showRows(frames, firstRow, endRow) {
      "warm";
      const height = (endRow - firstRow) * size;
      paint({ x: left, y: top + firstRow * size, width: columns * size, height }, grounds[0], []);
      for (let cell = firstRow * columns; cell < endRow * columns; cell++)
        if (frames[cell] || !isFirstPlain) show(frames[cell], cell % columns, (cell / columns) | 0);
    },
  };
}
