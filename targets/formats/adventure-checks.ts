import { Tile } from "../../src/engine/tiles";
import { Direction } from "../../src/engine/link";
import { Thing } from "../../src/engine/things";
import {
  Arena,
  cellsWith,
  columnOf,
  type Level,
  LEVEL_LIMITS,
  type LevelFault,
  neighbour,
  rowOf,
  startCells,
} from "./level";
import { isFood, isHazard, isPortal } from "./tiles";

const DIRECTIONS = [Direction.Right, Direction.Down, Direction.Left, Direction.Up];

const isOnEdge = (cell: number) =>
  [0, Arena.Width - 1].includes(columnOf(cell)) || [0, Arena.Height - 1].includes(rowOf(cell));

/** The cell that a step leads to: the next one, or the one beyond the other portal of a pair. */
export function cellAfter({ tiles }: Level, cell: number, direction: Direction) {
  const next = neighbour(cell, direction);
  if (!isPortal(tiles[next])) return next;
  const first = tiles.indexOf(tiles[next]);
  return neighbour(first === next ? tiles.lastIndexOf(tiles[next]) : first, direction);
}

/** A hazard's row or column as far as `isEnd` or the edge, each way. */
function lineOf({ tiles }: Level, hazard: number, isEnd: (tile: number) => boolean) {
  const forward = tiles[hazard] === Thing.HazardAcross ? Direction.Right : Direction.Down;
  const cells = [hazard];
  let reachesEdge = false;
  for (const direction of [forward, forward ^ 2]) {
    const stride = [1, Arena.Width, -1, -Arena.Width][direction];
    let cell = hazard;
    while (neighbour(cell, direction) === cell + stride && !isEnd(tiles[cell + stride])) {
      cell += stride;
      cells.push(cell);
    }
    if (neighbour(cell, direction) !== cell + stride) reachesEdge = true;
  }
  return { cells, reachesEdge };
}

/** The cells that a hazard covers at the start. It turns back at anything, so a meal or a door can lengthen them. */
export const hazardPath = (level: Level, hazard: number) =>
  lineOf(level, hazard, (tile) => tile !== Tile.Empty && !isHazard(tile)).cells;

function portalFault(level: Level, cell: number) {
  const { tiles } = level;
  const count = cellsWith(level, (tile) => tile === tiles[cell]).length;
  if (count === 1) return "this portal has no partner; add a second of its kind";
  if (count > 2) return `there are ${count} portals of this kind; keep two`;
  if (isOnEdge(cell)) return "a portal cannot be on the edge of the field; move it inward";
  if (DIRECTIONS.some((direction) => isPortal(tiles[neighbour(cell, direction)])))
    return "two portals cannot be side by side; move one";
  return undefined;
}

function hazardFault(level: Level, cell: number) {
  if (lineOf(level, cell, (tile) => tile === Tile.Wall || isPortal(tile)).reachesEdge)
    return "this hazard would leave the field; put a wall at each end of its path";
  const path = hazardPath(level, cell);
  if (path.length < 2) return "this hazard has no room to move; clear its path, or use the other kind";
  if (startCells(level).some((start) => path.includes(start)))
    return "this hazard's path crosses the snake at the start; move one of them";
  return undefined;
}

/** What the game cannot lay out. */
export function adventureLayoutFault(level: Level): LevelFault | undefined {
  const limits: [string, number, (tile: number) => boolean][] = [
    ["tiles besides its walls", LEVEL_LIMITS.prizes, (tile) => tile > Tile.Wall],
    ["doors", LEVEL_LIMITS.doors, (tile) => tile === Thing.Door],
    ["hazards", LEVEL_LIMITS.hazards, isHazard],
  ];
  for (const [what, limit, test] of limits) {
    const cell = cellsWith(level, test).at(limit);
    if (cell !== undefined) return { cell, cause: `a level holds at most ${limit} ${what}; take some away` };
  }
  for (const cell of cellsWith(level, (tile) => isPortal(tile) || isHazard(tile))) {
    const cause = isPortal(level.tiles[cell]) ? portalFault(level, cell) : hazardFault(level, cell);
    if (cause) return { cell, cause };
  }
  if (level.tiles.some(isFood)) return undefined;
  return {
    cell: level.head,
    cause: "an Adventure level is cleared by eating its food; add a prize or a feast",
  };
}

/** The cells that the snake can reach with these doors open, and the shut doors that it comes to. */
function explore(level: Level, opened: number[]) {
  const reached = new Set([level.head]);
  const doors = new Set<number>();
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const next = cellAfter(level, cell, direction);
      if (level.tiles[next] === Thing.Door && !opened.includes(next)) doors.add(next);
      else if (level.tiles[next] !== Tile.Wall) reached.add(next);
    }
  }
  return { reached, doors };
}

/** The food that is out of reach when the keys are spent in the best order. */
function lockedFood(level: Level) {
  const keys = cellsWith(level, (tile) => tile === Thing.Key);
  const food = cellsWith(level, isFood);
  let fewest = food;
  const choices = new Map<string, number[]>([["", []]]);
  for (const opened of choices.values()) {
    const { reached, doors } = explore(level, opened);
    const locked = food.filter((cell) => !reached.has(cell));
    if (locked.length < fewest.length) fewest = locked;
    if (!fewest.length) break;
    if (keys.filter((cell) => reached.has(cell)).length <= opened.length) continue;
    for (const door of doors) {
      const more = [...opened, door].sort();
      choices.set(more.join(), more);
    }
  }
  return fewest;
}

/** What plainly keeps a level from being cleared. Whether the snake's own body leaves a way is for a player to find. */
export function adventurePlayFault(level: Level): LevelFault | undefined {
  const food = cellsWith(level, isFood);
  const { reached } = explore(
    level,
    cellsWith(level, (tile) => tile === Thing.Door),
  );
  const walledIn = food.find((cell) => !reached.has(cell));
  if (walledIn !== undefined)
    return { cell: walledIn, cause: "this food cannot be reached from the start; open a way to it" };

  const locked = lockedFood(level).at(0);
  if (locked !== undefined)
    return {
      cell: locked,
      cause: "no order of keys and doors leads to this food; add a key, or take a door away",
    };

  const waysOut = (cell: number) =>
    DIRECTIONS.filter((direction) => level.tiles[cellAfter(level, cell, direction)] !== Tile.Wall).length;
  const deadEnd = food.filter((cell) => waysOut(cell) < 2).at(1);
  if (deadEnd !== undefined)
    return {
      cell: deadEnd,
      cause: "only the last meal can lie in a dead end, and this is a second; open a way out",
    };
  return undefined;
}
