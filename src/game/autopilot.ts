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
  const tiles = field.tiles;
  const crowded = (field.size * 5) >> 4;

  /** `round` and `out` are the two ways on from the head, and `inward` and `outward` their strides. */
  const choose = (round: Direction, inward: number, out: Direction, outward: number, wanted: boolean) => {
    "inline";
    // The body on the next cell of this block means that the block is done, and the way out is the way back.
    // Walls and the snake are the odd tiles.
    const direction =
      (tiles[snake.head + inward] === Tile.Snake && snake.head + inward !== snake.tail) ||
      (wanted &&
        !(
          tiles[snake.head + outward] & 1 ||
          (tiles[snake.head + outward * 2] |
            tiles[snake.head + (outward + inward)] |
            tiles[snake.head + (outward * 2 + inward)]) &
            1
        ))
        ? out
        : round;
    if (direction !== snake.heading) snake.turn(direction);
  };

  // One function a corner, so that the build can turn each one's directions and strides into constants.
  const corners: (() => void)[] = [];
  corners[Grid.BottomRight] = () => {
    "hot";
    choose(
      Direction.Left,
      -1,
      Direction.Down,
      Grid.Width,
      snake.food > (snake.head | Grid.Column) || field.empty < crowded,
    );
  };
  corners[Grid.BottomLeft] = () => {
    "hot";
    choose(
      Direction.Up,
      -Grid.Width,
      Direction.Left,
      -1,
      (snake.food & Grid.Column) < (snake.head & Grid.Column),
    );
  };
  corners[Grid.TopRight] = () => {
    "hot";
    choose(
      Direction.Down,
      Grid.Width,
      Direction.Right,
      1,
      (snake.food & Grid.Column) > (snake.head & Grid.Column) || field.empty < crowded,
    );
  };
  corners[Grid.TopLeft] = () => {
    "hot";
    choose(Direction.Right, 1, Direction.Up, -Grid.Width, (snake.food | Grid.Column) < snake.head);
  };

  return {
    steer() {
      "inline";
      corners[snake.head & Grid.TopLeft]();
    },
  };
}
