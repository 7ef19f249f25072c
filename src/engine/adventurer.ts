import { CELLS, COLUMNS, STRIDES } from "./grid";
import { type Direction, Link } from "./link";
import { Dose, Look, MAX_HAZARDS, Thing } from "./things";
import { Outcome, Tile } from "./tiles";

/** A tail, a neck and a head. */
const SHORTEST = 3;

/**
 * The rules of Adventure: a snake among portals, doors, hazards and food that does something. Start reading at `step`.
 *
 * The body is kept on the field itself. Each segment's look says which way it was left, so the tail can follow the
 * head through any portal. A step moves the two ends and at most two hazards, at any length, and allocates nothing.
 * @param onMove told when something has moved from one cell to another, which need not lie side by side
 */
export function createAdventurer(
  tiles: Uint8Array,
  looks: Uint8Array,
  onMove: (from: number, to: number) => void,
) {
  /** By tile: the sum of the cells of a pair of portals. Take one away, and the other is left. */
  const portalSums = new Int32Array(Thing.PortalB + 1);
  let hazardsEnd = 0;

  /** The cell that a step leads to: the next one, across the edge if need be, or the one beyond a portal's twin. */
  const cellAfter = (cell: number, direction: Direction) => {
    "warm";
    const stride = STRIDES[direction];
    cell =
      direction & 1 ? (cell + stride + CELLS) % CELLS : (cell & -COLUMNS) | ((cell + stride) & (COLUMNS - 1));
    return (tiles[cell] & ~1) === Thing.PortalA ? portalSums[tiles[cell]] - cell + stride : cell;
  };

  /** Empties a cell, and gives the next one a look. */
  const leave = (from: number, to: number, look: number) => {
    "inline";
    tiles[from] = Tile.Empty;
    looks[from] = Look.Tile + Tile.Empty;
    looks[to] = look;
    onMove(from, to);
  };

  const moveTail = () => {
    "warm";
    const from = snake.tail;
    snake.tail = cellAfter(from, looks[from] & Link.Out);
    leave(from, snake.tail, Look.Tail | (looks[snake.tail] & Link.Out));
  };

  /** Takes what is on a cell, and gives `Outcome.Ate`; or says why the snake cannot go there. */
  const meet = (cell: number): Outcome => {
    "warm";
    const tile: Tile | Thing = tiles[cell];
    if (tile === Tile.Prize || tile === Thing.Feast) {
      snake.food--;
      snake.growth += tile === Tile.Prize ? 1 : Dose.Feast;
    } else if (tile === Tile.Snake) {
      // The tail leaves its cell before the head arrives, unless the snake is growing.
      return cell === snake.tail && snake.growth <= 0 ? Outcome.Moved : Outcome.HitSelf;
    } else if (tile === Thing.Key) snake.keys++;
    else if (tile === Thing.Door) {
      if (!snake.keys) return Outcome.HitDoor;
      snake.keys--;
    } else if (tile === Thing.Shrinker) snake.growth -= Dose.Shrinker;
    else if (tile === Thing.Poison) snake.dazedUntil = snake.steps + Dose.Poison + 1;
    else return tile === Tile.Wall ? Outcome.HitWall : Outcome.HitHazard;
    return Outcome.Ate;
  };

  /** Stands in for `moveTail` while the snake grows or shrinks, by a segment a step. */
  const resize = () => {
    "inline";
    if (snake.growth > 0) {
      snake.growth--;
      snake.length++;
    } else {
      snake.growth++;
      moveTail();
      if (snake.length > SHORTEST) {
        snake.length--;
        moveTail();
      }
    }
  };

  /** Half of the pool moves in each step. A hazard turns back at anything but the snake, which it catches. */
  const moveHazards = () => {
    "inline";
    for (let at = (snake.steps & 1) * 2; at < hazardsEnd; at += 4) {
      const from = snake.hazards[at];
      const to = from + snake.hazards[at + 1];
      if (!tiles[to]) {
        snake.hazards[at] = to;
        tiles[to] = tiles[from];
        leave(from, to, looks[from]);
      } else if (tiles[to] === Tile.Snake) snake.caughtAt = to;
      else snake.hazards[at + 1] *= -1;
    }
  };

  const snake = {
    head: 0,
    /** The head's. Its direction out is the way that the next step goes. */
    link: 0,
    tail: 0,
    length: 0,
    /** The segments that it has still to gain; or to lose, if negative. */
    growth: 0,
    keys: 0,
    /** The prizes and feasts that are left. */
    food: 0,
    steps: 0,
    /** The count of steps at which it can turn again after poison. */
    dazedUntil: 0,
    /** Where a hazard has run into it; or 0, which is a corner and on no hazard's way. */
    caughtAt: 0,
    /** The pool: each hazard's cell, and then what its next move adds to that. */
    hazards: new Array<number>(2 * MAX_HAZARDS).fill(0),
    /** A bit for each kind of tile that the level started with. */
    kinds: 0,

    canTurn() {
      "inline";
      return snake.steps >= snake.dazedUntil;
    },

    /** One step the way that it faces. A step that would crash changes nothing; being caught comes after a step. */
    step(): Outcome {
      "warm";
      const from = snake.head;
      const heading = snake.link & Link.Out;
      const to = cellAfter(from, heading);
      const outcome = tiles[to] && meet(to);
      if (outcome > Outcome.Won) return outcome;
      // It bulges wherever it grows.
      const bulge = snake.growth > 0 ? Link.Swallowed : 0;
      if (snake.growth) resize();
      else moveTail();
      snake.steps++;
      snake.head = to;
      tiles[to] = Tile.Snake;
      looks[from] = Look.Body | snake.link;
      snake.link = (heading * Link.Straight) | bulge;
      looks[to] = (snake.canTurn() ? Look.Head : Look.DazedHead) | heading;
      onMove(from, to);
      if (!snake.food) return Outcome.Won;
      moveHazards();
      return snake.caughtAt ? Outcome.Caught : outcome;
    },

    /** Lays a straight snake behind `head`, on a field that has only its walls. */
    start(head: number, heading: Direction, length: number) {
      const stride = STRIDES[heading];
      const tail = head - stride * (length - 1);
      const body = Look.Body | (heading * Link.Straight);
      for (let cell = tail; cell !== head + stride; cell += stride) {
        tiles[cell] = Tile.Snake;
        looks[cell] = body;
      }
      looks[head] = Look.Head | heading;
      looks[tail] = Look.Tail | heading;
      snake.head = head;
      snake.link = heading * Link.Straight;
      snake.tail = tail;
      snake.length = length;
      snake.growth = 0;
      snake.keys = 0;
      snake.food = 0;
      snake.steps = 0;
      snake.dazedUntil = 0;
      snake.caughtAt = 0;
      snake.kinds = 0;
      hazardsEnd = 0;
      portalSums.fill(0);
    },

    /** Adds one of the level's items, after `start`. */
    place(cell: number, tile: Tile | Thing) {
      "inline";
      tiles[cell] = tile;
      looks[cell] = Look.Tile + tile;
      snake.kinds |= 1 << tile;
      if (tile === Tile.Prize || tile === Thing.Feast) snake.food++;
      else if (tile <= Thing.PortalB) portalSums[tile] += cell;
      else if (tile >= Thing.HazardAcross) {
        snake.hazards[hazardsEnd++] = cell;
        snake.hazards[hazardsEnd++] = STRIDES[tile - Thing.HazardAcross];
      }
    },
  };
  return snake;
}

export type Adventurer = ReturnType<typeof createAdventurer>;
