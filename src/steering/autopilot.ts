import type { Field } from "../engine/field";
import { Direction } from "../engine/link";
import type { Snake } from "../engine/snake";
import { Tile } from "../engine/tiles";

/**
 * Plays a perfect game, with a few look-ups a step and no plan.
 *
 * Cut the inside of the walls into blocks of 2 x 2. From any cell the snake either goes on clockwise
 * round its block, or leaves it to the left of that. If it enters only blocks that are wholly empty, and
 * comes back the way it went in, its body always lies on one loop round a tree of blocks, and the way
 * ahead on that loop is free up to the tail. So it cannot die, and all that is left to choose is which
 * empty blocks to enter. It enters those toward the food; and once the field is crowded, also any to
 * the right or below, which keeps the empty ones together.
 *
 * The field must be walled all round, a power of two wide and an even number high.
 */
export function createAutopilot(snake: Snake, field: Field) {
  const { tiles, width } = field;
  const crowded = (field.size * 5) >> 4;

  /** By its top left cell. Walls and the snake are the odd tiles. */
  const isTaken = (block: number) => {
    "inline";
    return (tiles[block] | tiles[block + 1] | tiles[block + width] | tiles[block + (width + 1)]) & 1;
  };

  /** Goes on `round` its block, to the cell `next`; or out, into `block` if that is wanted. */
  const choose = (round: Direction, next: number, block: number, isWanted: boolean) => {
    "warm";
    // The body on the next cell of this block means that the block is done, and the way out is the way back.
    const leaves = (tiles[next] === Tile.Snake && next !== snake.tail) || (isWanted && !isTaken(block));
    const way = leaves ? (round + 3) & 3 : round;
    if (way !== snake.heading()) snake.turn(way);
  };

  return {
    steer() {
      "inline";
      const { head, food } = snake;
      // Blocks start at odd x and odd y.
      if (head & width) {
        if (head & 1) choose(Direction.Right, head + 1, head - 2 * width, (food | (width - 1)) < head);
        else
          choose(
            Direction.Down,
            head + width,
            head + 1,
            food % width > head % width || field.empty < crowded,
          );
      } else if (head & 1)
        choose(Direction.Up, head - width, head - (width + 2), food % width < head % width);
      else
        choose(
          Direction.Left,
          head - 1,
          head + (width - 1),
          food > (head | (width - 1)) || field.empty < crowded,
        );
    },
  };
}

export type Autopilot = ReturnType<typeof createAutopilot>;
