import type { Field } from "./field";
import { type Direction, Link, turned } from "./link";
import type { Random } from "./random";
import { createRing, ringSize } from "./ring";
import { Outcome, OUTCOME_OF_TILE, Tile } from "./tiles";

/**
 * The rules for one snake on a field whose edges wrap. Start reading at `step`.
 *
 * The body is a ring buffer of links, the tail's first. A step pushes a link for the new head and drops the
 * tail's, so its work is the same at any length. It allocates nothing: a view reads what changed from `snake`.
 * @param slots for the ring: `ringSize(field.size)` of them
 */
export function createSnake(field: Field, random: Random, slots: Uint8Array) {
  const { width, size, tiles } = field;
  const capacity = ringSize(size);
  const mask = capacity - 1;
  const body = createRing(slots, mask);

  // What to add to a cell to get the next one: to the right, down, to the left and up.
  const strides = [1, width, -1, -width];
  const stridesAcrossEdges = [1 - width, width - size, width - 1, size - width];
  // Each twice, for links without and with `Link.Swallowed`.
  const offsets = new Int32Array(strides.concat(strides, stridesAcrossEdges, stridesAcrossEdges));

  /** A segment's cell, less the cell of the one behind it. */
  const offsetOf = (link: number) => {
    "inline";
    return offsets[link >> Link.InShift];
  };

  // These three follow from the heading. They are worked out at each turn, so that a step need not.
  /** The link that the next step lays. */
  let nextLink = 0;
  /** What the next step adds to the head's cell. */
  let stride = 0;
  /** The last cell before the edge that the snake is heading for. */
  let edgeCell = 0;

  /** The head's position in the ring before the first step. */
  let firstPosition = 0;

  const lookAhead = () => {
    "inline";
    snake.ahead = snake.head === edgeCell ? snake.head : snake.head + stride;
  };

  const moveHead = (cell: number, link: number) => {
    "inline";
    snake.neckLink = snake.link;
    snake.link = link;
    body.push(snake.link);
    snake.head = cell;
    lookAhead();
  };

  /** Moves the head and the tail. */
  const move = (cell: number, link: number): Outcome => {
    "inline";
    moveHead(cell, link);
    field.moveSnake(snake.tail, snake.head);
    snake.tailLink = body.advance();
    snake.tail += offsetOf(snake.tailLink);
    // `Outcome.Crossed` is this very bit, and `Outcome.Moved` is 0.
    return snake.tailLink & Link.Wrapped;
  };

  /** Moves the head onto a prize, and leaves the tail where it is. */
  const eat = (cell: number, link: number): Outcome => {
    "inline";
    tiles[cell] = Tile.Snake;
    moveHead(cell, link | Link.Swallowed);
    if (cell === snake.food) snake.food = field.dropPrize(random);
    return snake.food < 0 && field.nextPrize(0) === size ? Outcome.Won : Outcome.Ate;
  };

  /** The rarer step, which has an edge or a tile in its way. */
  const stepIntoSomething = (): Outcome => {
    "warm";
    const link = snake.head === edgeCell ? nextLink | Link.Wrapped : nextLink;
    const cell = snake.head + offsetOf(link);
    // The tail leaves its cell before the head arrives.
    const outcome = cell === snake.tail ? Outcome.Moved : OUTCOME_OF_TILE[tiles[cell] as Tile];
    if (outcome === Outcome.Ate) return eat(cell, link);
    if (outcome !== Outcome.Moved) return outcome;
    return move(cell, link) | (link & Link.Wrapped);
  };

  const snake = {
    /** The head's cell, and its link. */
    head: 0,
    link: 0,
    /** The cell in front of the head. At an edge it is the head's own, so that it never looks empty. */
    ahead: 0,
    /** The link that the head left behind in the last step. */
    neckLink: 0,
    tail: 0,
    tailLink: 0,
    /** The one prize that comes back elsewhere when it is eaten; or `Cell.None`. */
    food: 0,
    heading: (): Direction => snake.link & Link.Out,
    length: body.length,
    steps: () => body.newest - firstPosition,
    offsetOf,

    /** One step the way that it faces. A step that would kill it changes nothing. */
    step(): Outcome {
      "inline";
      return tiles[snake.ahead] ? stepIntoSomething() : move(snake.ahead, nextLink);
    },

    /** Faces a direction for the next step, unless that is back the way it came. */
    turn(direction: Direction) {
      "warm";
      snake.link = turned(snake.link, direction);
      body.replaceNewest(snake.link);
      nextLink = snake.heading() * Link.Straight;
      stride = offsetOf(nextLink);
      const column = snake.head % width;
      if (nextLink & Link.CameVertically) edgeCell = stride > 0 ? column + (size - width) : column;
      else edgeCell = snake.head - column + (stride > 0 ? width - 1 : 0);
      lookAhead();
    },

    /** Lays a straight snake behind `head`, and its first food. */
    start(head: number, heading: Direction, length: number) {
      const link = heading * Link.Straight;
      snake.lay(head - offsetOf(link) * (length - 1), new Uint8Array(length).fill(link), 0);
      snake.food = field.dropPrize(random);
    },

    /** Lays a body on the field, from its tail, as it is after so many steps. Throws if a cell is taken. */
    lay(tail: number, links: ArrayLike<number> & Iterable<number>, steps: number) {
      "warm";
      body.load(links);
      firstPosition = body.newest - steps;
      const emptyAfter = field.empty - links.length;
      let cell = tail - offsetOf(links[0]);
      for (const link of links) {
        cell += offsetOf(link);
        if (tiles[cell] === Tile.Empty) field.put(cell, Tile.Snake);
      }
      if (field.empty !== emptyAfter) throw new Error("no room");
      snake.tail = tail;
      snake.tailLink = links[0];
      snake.neckLink = body.at(body.newest - 1);
      snake.head = cell;
      snake.link = body.at(body.newest);
      snake.turn(snake.heading());
    },

    /** The body from the tail on, to be read before the next step. */
    links() {
      const start = body.oldest & mask;
      let source = slots;
      // A body that runs round the end of the ring is in one piece in two copies of it.
      if (start + body.length() > capacity) {
        source = new Uint8Array(2 * capacity);
        source.set(slots);
        source.set(slots, capacity);
      }
      return new Uint8Array(source.buffer, start, body.length());
    },
  };
  return snake;
}

export type Snake = ReturnType<typeof createSnake>;
