import { COLUMNS } from "../../engine/grid";
import { Tile } from "../../engine/tiles";
import { pieceOf } from "./art/pieces";
import { Frame } from "./frames";

// The game's name, spelled on the field by snakes.

/** With an empty one above the letters, and one below. */
export const LOGO_ROWS = 9;

/** Each snake's tail, as column and row, and its way from there to its head. */
const SNAKES: [number, number, string][] = [
  [1, 7, "RRRRUUULLLLUUURRRR"],
  [7, 7, "UUUUUURDDRDDRDDRUUUUUU"],
  [13, 7, "UUUUUURRRRDDDDDD"],
  [19, 7, "UUUUUU"],
  [24, 7, "ULULLUURRURU"],
  [30, 7, "LLLLUUUUUURRRR"],
];

/** The crossbars. */
const APPLES = [14, 15, 16, 20, 27, 28, 29].map((column) => 4 * COLUMNS + column);

const frames: number[] = new Array<number>(LOGO_ROWS * COLUMNS).fill(Tile.Empty);
const bodies: number[] = [];
for (const cell of APPLES) frames[cell] = Tile.Prize;
for (const [column, row, way] of SNAKES) {
  const directions = [...way].map((letter) => "RDLU".indexOf(letter));
  let cell = row * COLUMNS + column;
  frames[cell] = Frame.Tail + directions[0];
  const body = directions.map((direction, step) => {
    cell += [1, COLUMNS, -1, -COLUMNS][direction];
    const exit = directions[step + 1];
    frames[cell] = exit === undefined ? Frame.Head + direction : Frame.Body + pieceOf(direction, exit);
    return cell;
  });
  bodies.push(...body.slice(0, -1).reverse());
}

/** A frame for each cell. */
export const LOGO = String.fromCharCode(...frames);
/** The way of a meal through them all: the cells of each one's body, from its neck to its tail. */
export const MEAL_PATH = String.fromCharCode(...bodies);
