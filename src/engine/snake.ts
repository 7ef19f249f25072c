import { Cell, type Field, Tile } from "./field";
import { Direction, entryOf, Link } from "./link";
import type { Random } from "./random";
import { createRing, ringSize } from "./ring";

export const enum Outcome {
  Moved,
  Ate,
  /** It ate, and nothing is left to eat or to move into. */
  Won,
  HitEdge,
  HitWall,
  HitSelf,
}

/**
 * The rules for one snake on a field. The body is a ring of links, the tail's first. A step changes a
 * fixed number of cells and says which, in the fields below; it returns no object, so it makes none.
 */
export function createSnake(field: Field, random: Random) {
  const width = field.width;
  const size = field.size;
  const tiles = field.tiles;
  const capacity = ringSize(size + 1);
  const body = createRing(new Uint8Array(capacity), capacity - 1);

  /** From the cell behind a segment to its own, indexed by its link without the direction out. */
  const offsets = new Int32Array(16);
  for (let swallowed = 0; swallowed <= Link.Swallowed; swallowed += Link.Swallowed) {
    offsets.set([1, width, -1, -width], swallowed >> Link.InShift);
    offsets.set(
      [1 - width, width - size, width - 1, size - width],
      (swallowed | Link.Wrapped) >> Link.InShift,
    );
  }

  let wraps = false;
  // These change with a turn only, which keeps all arithmetic on the heading out of a step.
  let stride = 0;
  let straight = 0;
  let lastInLine = 0;

  const aimAlong = (heading: Direction, reach: number, lastCell: number) => {
    "inline";
    snake.heading = heading;
    straight = heading * Link.Straight;
    snake.reach = reach;
    snake.lag = heading < Direction.Left ? reach : 0;
    stride = heading < Direction.Left ? reach : -reach;
    snake.ahead = snake.head === (lastInLine = lastCell) ? snake.head : snake.head + stride;
  };

  // One function a direction, so that the build can turn nearly all of `aimAlong` into constants.
  const aim = [
    () => {
      "hot";
      aimAlong(Direction.Right, 1, snake.head - (snake.head % width) + (width - 1));
    },
    () => {
      "hot";
      aimAlong(Direction.Down, width, (snake.head % width) + (size - width));
    },
    () => {
      "hot";
      aimAlong(Direction.Left, 1, snake.head - (snake.head % width));
    },
    () => {
      "hot";
      aimAlong(Direction.Up, width, snake.head % width);
    },
  ];

  const moveHead = (cell: number, link: number) => {
    "inline";
    snake.neckLink = snake.link;
    body.push((snake.link = link));
    if ((snake.head = cell) !== lastInLine) snake.ahead += stride;
  };

  const moveTail = (cell: number) => {
    "inline";
    field.moveSnake((snake.freed = snake.tail), cell);
    snake.tail += offsets[(snake.tailLink = body.advance()) >> Link.InShift];
  };

  /** The cell that the next step enters. */
  const target = () =>
    snake.head === lastInLine ? snake.head + offsets[(straight | Link.Wrapped) >> Link.InShift] : snake.ahead;

  const swallow = (link: number): Outcome => {
    moveHead(snake.ahead, link | Link.Swallowed);
    tiles[snake.head] = Tile.Snake;
    if (snake.head === snake.food) snake.food = field.dropPrize(random);
    return snake.food < 0 && field.nextPrize(0) < 0 ? Outcome.Won : Outcome.Ate;
  };

  const snake = {
    body,
    head: 0,
    link: 0,
    heading: Direction.Right,
    /** The cell in front of the head. At an edge it is the head's own, so that it never looks empty. */
    ahead: 0,
    /** The head before the last step, and the link that it left there. */
    neck: (): number => snake.head - offsets[snake.link >> Link.InShift],
    neckLink: 0,
    /** After a step along the heading, the head and the neck are cells `head - lag` and `head - lag + reach`. */
    lag: 0,
    reach: 0,
    tail: 0,
    /** The link of the tail, and the cell that it left, after a step that did not eat. */
    tailLink: 0,
    freed: 0,
    /** The one prize that comes back elsewhere when it is eaten. */
    food: Cell.None as number,

    /** Begins a body at its tail, with no segments yet, on a field that has none. */
    reset(tail: number, edgesWrap: boolean) {
      body.clear();
      snake.head = snake.tail = tail;
      snake.food = Cell.None;
      wraps = edgesWrap;
    },
    /** Adds a segment at the head's end. `resume` must follow the last one. */
    extend(link: number) {
      if (body.newest) snake.head += offsets[link >> Link.InShift];
      if (tiles[snake.head] !== Tile.Empty) throw new Error("no room for the snake");
      field.put(snake.head, Tile.Snake);
      body.push((snake.link = link));
    },
    /** Makes a body that `extend` built ready to move. */
    resume(food: number) {
      snake.food = food;
      aim[snake.link & Link.Out]();
    },
    /** Lays a straight snake behind `head`, and its first food. */
    start(head: number, heading: Direction, length: number, edgesWrap: boolean) {
      snake.reset(head - offsets[heading] * (length - 1), edgesWrap);
      while (length--) snake.extend(heading * Link.Straight);
      snake.resume(field.dropPrize(random));
    },
    /** The cell of a segment, from the cell of the one behind it. */
    follow: (cell: number, link: number) => cell + offsets[link >> Link.InShift],

    /** Faces a direction for the next step, unless that is back the way it came. */
    turn(direction: Direction) {
      "hot";
      if ((entryOf(snake.link) ^ direction) !== 2) {
        body.replaceNewest((snake.link += direction - snake.heading));
        aim[direction]();
      }
    },
    /** The tile in front of the head. `glide` may stand for `step` if it is empty, and `eat` if it is a prize. */
    facing(): Tile {
      "inline";
      return tiles[snake.ahead];
    },
    glide() {
      "inline";
      moveHead(snake.ahead, straight);
      moveTail(snake.head);
    },
    eat: () => swallow(straight),
    /** What the next step would bring, short of `Won`. */
    foresee(): Outcome {
      if (snake.head === lastInLine && !wraps) return Outcome.HitEdge;
      const cell = target();
      const tile = tiles[cell];
      if (tile === Tile.Prize) return Outcome.Ate;
      if (tile === Tile.Wall) return Outcome.HitWall;
      // The tail leaves before the head arrives.
      return tile && cell !== snake.tail ? Outcome.HitSelf : Outcome.Moved;
    },
    /** Takes the step that `foresee` announced. One that kills changes nothing. */
    take(outcome: Outcome): Outcome {
      if (outcome > Outcome.Ate) return outcome;
      const link = snake.head === lastInLine ? straight | Link.Wrapped : straight;
      snake.ahead = target();
      if (outcome === Outcome.Ate) return swallow(link);
      moveHead(snake.ahead, link);
      moveTail(snake.head);
      return outcome;
    },
    step: (): Outcome => snake.take(snake.foresee()),
  };
  return snake;
}

export type Snake = ReturnType<typeof createSnake>;
