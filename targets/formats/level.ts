import type { Direction } from "../../src/engine/link";
import { MAX_HAZARDS } from "../../src/engine/things";
import { MOST_LEVELS } from "../../src/levels/extras";
import { START_LENGTH } from "../../src/levels/packed";
import { COLUMNS, ROWS } from "../../src/engine/grid";
import { isFood, isThing } from "./tiles";

export const Arena = { Width: COLUMNS, Height: ROWS, StartLength: START_LENGTH };

/** A level as the host knows it, whether from a file, the editor or a pack. */
export interface Level {
  name: string;
  /** Prizes to eat in Campaign. Adventure takes no notice of it: there, all the food must be eaten. */
  goal: number;
  /** Row by row, from `TILE_KINDS`. The snake is not in it. */
  tiles: Uint8Array;
  head: number;
  heading: Direction;
  /** Adventure's keys: the snake's length at the start, its speed from 1, and the steps that earn three stars. */
  length?: number;
  speed?: number;
  par?: number;
}

export const LEVEL_LIMITS = {
  fileBytes: 64 * 1024,
  name: 60,
  goal: 400,
  /** In an Adventure level this counts every tile but the walls. */
  prizes: 64,
  levels: MOST_LEVELS,
  doors: 8,
  hazards: MAX_HAZARDS,
};

export const ADVENTURE_KEYS = ["length", "speed", "par"] as const;

/** The least and the most that each key with a number may be. */
export const KEY_RANGES = {
  goal: [1, LEVEL_LIMITS.goal],
  length: [Arena.StartLength, 30],
  speed: [1, 9],
  par: [1, 2000],
};

export const DEFAULT_GOAL = 10;
const DEFAULT_SPEED = 4;
const DEFAULT_STEPS_A_MEAL = 20;
export const CELLS = Arena.Width * Arena.Height;

export const columnOf = (cell: number) => cell % Arena.Width;
export const rowOf = (cell: number) => Math.floor(cell / Arena.Width);

/** The next cell in a direction, across the edge if need be. */
export function neighbour(cell: number, direction: Direction) {
  const x = (columnOf(cell) + [1, 0, -1, 0][direction] + Arena.Width) % Arena.Width;
  const y = (rowOf(cell) + [0, 1, 0, -1][direction] + Arena.Height) % Arena.Height;
  return y * Arena.Width + x;
}

/** The cells of the starting snake, head first. */
export function startCells({ head, heading, length = Arena.StartLength }: Level) {
  const cells = [head];
  while (cells.length < length) cells.push(neighbour(cells[cells.length - 1], heading ^ 2));
  return cells;
}

/** The cells whose tiles pass a test, in order. */
export const cellsWith = ({ tiles }: Level, test: (tile: number) => boolean) =>
  [...tiles.keys()].filter((cell) => test(tiles[cell]));

/** A level with any tile or key of version 2 is Adventure's; any other is Campaign's. */
export const isAdventure = (level: Level) =>
  level.tiles.some(isThing) || ADVENTURE_KEYS.some((key) => level[key] !== undefined);

/** An Adventure level's keys, with the default for each that it leaves out. */
export const adventureKeysOf = (level: Level) => ({
  length: level.length ?? Arena.StartLength,
  speed: level.speed ?? DEFAULT_SPEED,
  par: level.par ?? DEFAULT_STEPS_A_MEAL * cellsWith(level, isFood).length,
});

/** What makes a level unplayable, and where. */
export interface LevelFault {
  cell: number;
  cause: string;
}
