import { Tile } from "../../src/engine/tiles";
import { Direction } from "../../src/engine/link";
import { adventureLayoutFault, adventurePlayFault } from "./adventure-checks";
import {
  Arena,
  columnOf,
  isAdventure,
  type Level,
  LEVEL_LIMITS,
  type LevelFault,
  neighbour,
  rowOf,
  startCells,
} from "./level";

/** Whether a snake could go on for ever from the start. It cannot turn back, so it needs a loop to run round. */
function canGoOn({ tiles, head, heading }: Level) {
  const onPath = new Set<number>();
  const tried = new Set<number>();
  const search = (cell: number, direction: Direction): boolean => {
    const state = cell * 4 + direction;
    if (tiles[cell] === Tile.Wall || tried.has(state)) return onPath.has(state);
    tried.add(state);
    onPath.add(state);
    const found = [0, 1, 3]
      .map((turn) => (direction + turn) & 3)
      .some((way) => search(neighbour(cell, way), way));
    onPath.delete(state);
    return found;
  };
  return search(head, heading);
}

/** The first thing that makes a level unplayable, if there is one. */
export function faultOf(level: Level): LevelFault | undefined {
  const fault = layoutFault(level);
  if (fault) return fault;
  if (isAdventure(level)) return adventurePlayFault(level);
  // A dash along drawn prizes may be over before the dead end.
  if (canGoOn(level) || level.tiles.filter((tile) => tile === Tile.Prize).length >= level.goal)
    return undefined;
  return {
    cell: level.head,
    cause: "every way from the start is a dead end, with no room to turn round; widen it, or make a loop",
  };
}

/** What the game cannot lay out at all. A recording's levels are held to this alone, since they were played. */
export function layoutFault(level: Level): LevelFault | undefined {
  const { tiles, head, heading } = level;
  const body = startCells(level);
  const [dx, dy] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ][heading];
  const tailX = columnOf(head) - dx * (body.length - 1);
  const tailY = rowOf(head) - dy * (body.length - 1);
  const crossesEdge = tailX < 0 || tailX >= Arena.Width || tailY < 0 || tailY >= Arena.Height;
  if (tiles[neighbour(head, heading)] === Tile.Wall) {
    return { cell: head, cause: "the start faces a wall; move it or turn it" };
  }
  if (crossesEdge || body.some((cell) => tiles[cell] !== Tile.Empty)) {
    return {
      cell: head,
      cause: `the start needs ${body.length - 1} empty cells behind it for the body; move it`,
    };
  }
  return isAdventure(level) ? adventureLayoutFault(level) : campaignLayoutFault(level);
}

/** A prize may drop on any empty cell, so the snake must be able to reach them all. */
function campaignLayoutFault(level: Level): LevelFault | undefined {
  const { tiles, head } = level;
  const reached = new Set([head]);
  for (const cell of reached) {
    for (let direction = Direction.Right; direction <= Direction.Up; direction++) {
      if (tiles[neighbour(cell, direction)] !== Tile.Wall) reached.add(neighbour(cell, direction));
    }
  }
  const shut = tiles.findIndex((tile, cell) => tile !== Tile.Wall && !reached.has(cell));
  if (shut >= 0)
    return {
      cell: shut,
      cause: "this cell cannot be reached from the start; open a way to it or wall it up",
    };

  const prizes = [...reached].filter((cell) => tiles[cell] === Tile.Prize).sort((a, b) => a - b);
  if (prizes.length > LEVEL_LIMITS.prizes) {
    return {
      cell: prizes[LEVEL_LIMITS.prizes],
      cause: `a level holds at most ${LEVEL_LIMITS.prizes} prizes; take some away`,
    };
  }
  const room = reached.size - Arena.StartLength;
  if (level.goal > room)
    return {
      cell: head,
      cause: `the snake has room to grow by ${room}, not by the goal of ${level.goal}; lower the goal`,
    };
  return undefined;
}
