import { Cell, createField } from "../../src/engine/field";
import { Tile } from "../../src/engine/tiles";
import { Direction } from "../../src/engine/link";
import { createRandom } from "../../src/engine/random";
import { ringSize } from "../../src/engine/ring";
import { createSnake } from "../../src/engine/snake";

export const SIDE = 256;

/** Grows a snake along a path that visits every cell of a wrapping board: 255 steps right, one down, and again. */
export function longSnake(length) {
  const field = createField(SIDE, SIDE);
  const snake = createSnake(field, createRandom(), new Uint8Array(ringSize(field.size)));
  field.clear();
  snake.lay(0, [0], 0);
  snake.food = Cell.None;
  for (let step = 0; step < length - 1; step++) {
    const isLast = step % SIDE === SIDE - 1;
    snake.turn(isLast ? Direction.Down : Direction.Right);
    const [x, y] = [snake.head % SIDE, Math.floor(snake.head / SIDE)];
    field.put(isLast ? (y + 1) * SIDE + x : y * SIDE + ((x + 1) % SIDE), Tile.Prize);
    snake.step();
  }
  return { field, snake, steps: length - 1 };
}
