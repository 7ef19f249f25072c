import { Tile } from "../../../src/engine/tiles";
import {
  ADVENTURE_KEYS,
  adventureKeysOf,
  Arena,
  CELLS,
  cellsWith,
  columnOf,
  DEFAULT_GOAL,
  isAdventure,
  KEY_RANGES,
  type Level,
  rowOf,
} from "../../formats/level";
import { faultOf } from "../../formats/level-checks";
import { isThing } from "../../formats/tiles";
import type { Kind } from "../level-kinds";

/**
 * A level as it is being painted, playable or not. It keeps its identity when it is moved, renamed or painted on,
 * and its numbers when it is put to a use that has no need of them. It is never changed in place.
 */
export type Sheet = Readonly<Level & { id: number; kind: Kind }>;

export type NumberKey = keyof typeof KEY_RANGES;

export const NUMBERS_OF: Record<Kind, readonly NumberKey[]> = {
  campaign: ["goal"],
  adventure: ADVENTURE_KEYS,
  mazes: [],
};

const NUMBER_NAMES: Record<NumberKey, string> = {
  goal: "prizes to eat",
  length: "the length",
  speed: "the speed",
  par: "par",
};

export const DEFAULT_NAME = "My level";

export const isRim = (cell: number) =>
  columnOf(cell) % (Arena.Width - 1) === 0 || rowOf(cell) % (Arena.Height - 1) === 0;

export const blankLevel = (isWalled: boolean): Level => ({
  name: DEFAULT_NAME,
  goal: DEFAULT_GOAL,
  tiles: Uint8Array.from({ length: CELLS }, (_, cell) => (isWalled && isRim(cell) ? Tile.Wall : Tile.Empty)),
  head: 7 * Arena.Width + 6,
  heading: 0,
});

function isInRange(sheet: Sheet, key: NumberKey) {
  const [least, most] = KEY_RANGES[key];
  const value = sheet[key] ?? least;
  return Number.isInteger(value) && value >= least && value <= most;
}

/** With the numbers that its kind takes, as far as they are in range. */
export function levelOf(sheet: Sheet): Level {
  const { name, tiles, head, heading, kind } = sheet;
  const level: Level = { name, goal: DEFAULT_GOAL, tiles, head, heading };
  for (const key of NUMBERS_OF[kind]) {
    const value = sheet[key];
    if (value !== undefined && isInRange(sheet, key)) level[key] = value;
  }
  // Only a tile or a key of Adventure's makes a file that mode's.
  if (kind === "adventure" && !isAdventure(level)) level.speed = adventureKeysOf(level).speed;
  return level;
}

export interface Problem {
  cause: string;
  cell?: number;
}

function findProblem(sheet: Sheet): Problem | undefined {
  const wrong = NUMBERS_OF[sheet.kind].find((key) => !isInRange(sheet, key));
  if (wrong)
    return { cause: `${NUMBER_NAMES[wrong]} must be a whole number from ${KEY_RANGES[wrong].join(" to ")}` };
  const cell = cellsWith(sheet, isThing).at(0);
  if (cell !== undefined && sheet.kind !== "adventure")
    return { cell, cause: "only Adventure has this tile; erase it, or make this an Adventure level" };
  return faultOf(levelOf(sheet));
}

/** The search through keys and doors is too slow to repeat for every level at every stroke. */
const problems = new WeakMap<Sheet, Problem | undefined>();

/** Why the build would refuse it, if it would. */
export function problemOf(sheet: Sheet) {
  if (!problems.has(sheet)) problems.set(sheet, findProblem(sheet));
  return problems.get(sheet);
}
