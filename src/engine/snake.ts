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

  /** From the cell behind a segment to its own, by its link. */
  const offsets = new Int32Array(Link.Count);
  const strides = [1, width, -1, -width];
  const acrossEdges = [1 - width, width - size, width - 1, size - width];
  for (let link = 0; link < Link.Count; link += 1 << Link.InShift)
    offsets.fill((link & Link.Wrapped ? acrossEdges : strides)[entryOf(link)], link);

  let wraps = false;
  /** The cell at the edge that the snake is heading for. */
  let lastInLine = 0;

  const aim = (heading: Direction, stride: number) => {
    "inline";
    body.replaceNewest((snake.link = (snake.link & Link.AllButOut) | heading));
    snake.straight = heading * Link.Straight;
    snake.lag = heading < Direction.Left ? stride : 0;
    snake.stride = stride;
    snake.ahead = snake.head + stride;
  };

  /** Makes the function that faces one way. The build makes a copy for each, in which nearly all is constant. */
  const facer = (heading: Direction, stride: number, lastCell: () => number) => {
    "inline";
    return () => {
      "warm";
      aim(heading, stride);
      if (snake.head === (lastInLine = lastCell())) snake.ahead = snake.head;
    };
  };

  const face = [
    facer(Direction.Right, 1, () => snake.head - (snake.head % width) + (width - 1)),
    facer(Direction.Down, width, () => (snake.head % width) + (size - width)),
    facer(Direction.Left, -1, () => snake.head - (snake.head % width)),
    facer(Direction.Up, -width, () => snake.head % width),
  ];

  const moveHead = (link: number, mayMeetEdge: boolean) => {
    "inline";
    snake.neckLink = snake.link;
    body.push((snake.link = link));
    snake.head = snake.ahead;
    if (!mayMeetEdge || snake.head !== lastInLine) snake.ahead += snake.stride;
  };

  const moveTail = () => {
    "inline";
    field.moveSnake(snake.tail, snake.head);
    snake.tail += offsets[(snake.tailLink = body.advance())];
  };

  /** The cell that the next step enters. */
  const target = () =>
    snake.head === lastInLine ? snake.head + offsets[snake.straight | Link.Wrapped] : snake.ahead;

  const snake = {
    body,
    head: 0,
    link: 0,
    heading: (): Direction => snake.link & Link.Out,
    // These three change with a turn only, which keeps all arithmetic on the heading out of a step.
    /** What a step adds to the head's cell. */
    stride: 0,
    /** The link that it lays. */
    straight: 0,
    /** After it, `head - lag` is the first of the head's and the neck's cells. */
    lag: 0,
    /** The cell in front of the head. At an edge it is the head's own, so that it never looks empty. */
    ahead: 0,
    /** The head before the last step, and the link that it left there. */
    neck: (): number => snake.head - offsets[snake.link],
    neckLink: 0,
    tail: 0,
    /** The link of the tail, and the cell that it left, after a step that did not eat. */
    tailLink: 0,
    freed: (): number => snake.tail - offsets[snake.tailLink],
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
      if (body.newest) snake.head += offsets[link];
      if (tiles[snake.head] !== Tile.Empty) throw new Error("no room for the snake");
      field.put(snake.head, Tile.Snake);
      body.push((snake.link = link));
    },
    /** Makes a body that `extend` built ready to move. */
    resume(food: number) {
      snake.food = food;
      face[snake.heading()]();
    },
    /** Lays a straight snake behind `head`, and its first food. */
    start(head: number, heading: Direction, length: number, edgesWrap: boolean) {
      snake.reset(head - offsets[heading * Link.Straight] * (length - 1), edgesWrap);
      while (length--) snake.extend(heading * Link.Straight);
      snake.resume(field.dropPrize(random));
    },
    /** The cell of a segment, from the cell of the one behind it. */
    follow: (cell: number, link: number) => cell + offsets[link],

    /** Faces a direction for the next step, unless that is back the way it came. */
    turn(direction: Direction) {
      "inline";
      if ((entryOf(snake.link) ^ direction) !== 2) face[direction]();
    },
    /** `turn` without its checks, for a caller that knows the field to be walled, and never reverses. */
    aim,
    /** The tile in front of the head. `glide` may stand for `step` if it is empty, and `eat` if it is a prize. */
    facing(): Tile {
      "inline";
      return tiles[snake.ahead];
    },
    /** Moves into the empty cell ahead. Here and in `eat`, the link is `straight` or what `approach` gave. */
    glide(link: number, mayMeetEdge: boolean) {
      "inline";
      moveHead(link, mayMeetEdge);
      moveTail();
    },
    /** Grows into the prize ahead. */
    eat(link: number) {
      "inline";
      moveHead(link | Link.Swallowed, true);
      tiles[snake.head] = Tile.Snake;
      if (snake.head === snake.food) snake.food = field.dropPrize(random);
    },
    /** After a meal: nothing is left to eat, so nothing is left to move into. */
    hasWon() {
      "inline";
      return snake.food < 0 && field.nextPrize(0) < 0;
    },
    /** Readies a step that may cross an edge, and returns the link that it will lay. */
    approach() {
      snake.ahead = target();
      return snake.head === lastInLine ? snake.straight | Link.Wrapped : snake.straight;
    },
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
    /** Any step. One that kills changes nothing. */
    step(): Outcome {
      const outcome = snake.foresee();
      if (outcome === Outcome.Moved) snake.glide(snake.approach(), true);
      else if (outcome === Outcome.Ate) snake.eat(snake.approach());
      return outcome === Outcome.Ate && snake.hasWon() ? Outcome.Won : outcome;
    },
  };
  return snake;
}

export type Snake = ReturnType<typeof createSnake>;
