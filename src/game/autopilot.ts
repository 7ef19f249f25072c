import { type Field, Tile } from "../engine/field";
import { Direction } from "../engine/link";
import type { Snake } from "../engine/snake";

const enum Grid {
  /** The autopilot needs a field 32 cells wide, walled all round, with an even number of rows. */
  Width = 32,
  Column = 31,
  /** Blocks start at odd x and odd y. A cell's number, masked with `TopLeft`, gives its corner. */
  TopLeft = 33,
  TopRight = 32,
  BottomRight = 0,
  BottomLeft = 1,
  /** Walls and the snake are the odd tiles. */
  Solid = 0x0101,
}

/**
 * Plays a perfect game, with a few look-ups a step and no plan.
 *
 * Cut the inside of the walls into blocks of 2 x 2. From any cell the snake either goes on clockwise
 * round its block, or leaves it to the left of that. If it enters only blocks that are wholly empty, and
 * comes back the way it went in, its body always lies on one loop round a tree of blocks, and the way
 * ahead on that loop is free up to the tail. So it cannot die, and all that is left to choose is which
 * empty blocks to enter. It enters those toward the food; and once the field is crowded, also any to
 * the right or below, which keeps the empty ones together.
 */
export function createAutopilot(snake: Snake, field: Field) {
  const { tiles, pairs } = field;
  const crowded = (field.size * 5) >> 4;

  /** Whether anything solid is in the block whose top left is `offset` from the head. */
  const isTaken = (offset: number) => {
    "inline";
    return (
      (pairs[(snake.head + (offset + 1)) >> 1] | pairs[(snake.head + (offset + 1 + Grid.Width)) >> 1]) &
      Grid.Solid
    );
  };

  // Turns and corners are a function each, so that the build can make their directions and strides constants.
  const way = (direction: Direction, stride: number) => {
    "inline";
    return {
      stride,
      turn() {
        "warm";
        snake.aim(direction, stride);
      },
    };
  };
  const right = way(Direction.Right, 1);
  const down = way(Direction.Down, Grid.Width);
  const left = way(Direction.Left, -1);
  const up = way(Direction.Up, -Grid.Width);

  /** `round` and `out` are the two ways on from the head, and `isWanted` says if the block that way out is. */
  const corner = (round: typeof right, out: typeof right, isWanted: () => boolean) => {
    "inline";
    const nextBlock = out.stride + (out.stride < 0 ? out.stride : 0) + (round.stride < 0 ? round.stride : 0);
    return () => {
      "warm";
      // The body on the next cell of this block means that the block is done, and the way out is the way back.
      if (
        (tiles[snake.head + round.stride] === Tile.Snake && snake.head + round.stride !== snake.tail) ||
        (isWanted() && !isTaken(nextBlock))
      ) {
        if (snake.stride !== out.stride) out.turn();
      } else if (snake.stride !== round.stride) round.turn();
    };
  };

  const corners: (() => void)[] = [];
  corners[Grid.BottomRight] = corner(
    left,
    down,
    () => snake.food > (snake.head | Grid.Column) || field.empty < crowded,
  );
  corners[Grid.BottomLeft] = corner(up, left, () => snake.food % Grid.Width < snake.head % Grid.Width);
  corners[Grid.TopRight] = corner(
    down,
    right,
    () => snake.food % Grid.Width > snake.head % Grid.Width || field.empty < crowded,
  );
  corners[Grid.TopLeft] = corner(right, up, () => (snake.food | Grid.Column) < snake.head);

  return {
    steer() {
      "inline";
      corners[snake.head & Grid.TopLeft]();
    },
  };
}
