import { MOST_LEVELS } from "../levels/extras";

// The save is JSON. It is made of arrays, since names would cost flash at each write. Add only to the end of each.

export const SAVE_VERSION = 3;

/**
 * An edition resumes the first paused game whose mode it has, and keeps the others for an edition that has theirs.
 * Versions 1 and 2 have one at most, in the older form below.
 */
export type SaveData = [version: number, settings: number[], records: Records, ...paused: PausedGame[]];

/** Places in the settings, each a number that counts from 0. A new one goes at the end. */
export const enum Setting {
  /** The mode's id. */
  Mode,
  Speed,
  Muted,
  Maze,
  /** The campaign level to start from, and the furthest one reached. */
  Level,
  Reached,
  Skill,
  Arena,
  Backlight,
  /** Adventure's chosen level, the furthest that is open, and a bit for each kind of tile that it has explained. */
  Stage,
  Opened,
  Explained,
}

/** Which of a mode's records: a maze, a level or the computer's skill. The user's own go by a checksum. */
export type Slot = number | string;

/** One mode's records, by slot. After those that go by a number come the others, each as its slot and its record. */
export type RecordList = (number | string)[];

/** By the mode's id. */
export type Records = (RecordList | null)[];

/** A mode with strings for slots has at most so many that are numbers. Adventure has the most. */
const NUMBERED_SLOTS = MOST_LEVELS;

function placeOfNamed(list: RecordList, slot: string) {
  const at = list.findIndex((each) => each === slot);
  return (at < 0 ? Math.max(list.length, NUMBERED_SLOTS) : at) + 1;
}

/** Where a slot's record is in its list, or will be. */
export function placeOf(list: RecordList, slot: Slot) {
  "inline";
  return typeof slot === "string" ? placeOfNamed(list, slot) : slot | 0;
}

export function putRecord(list: RecordList, slot: Slot, score: number) {
  const place = placeOf(list, slot);
  if (typeof slot === "string") list[place - 1] = slot;
  list[place] = score;
}

export type PausedGame = [
  modeId: number,
  /** The packed level itself, so that the game resumes even under firmware with other levels. */
  level: string,
  slot: Slot,
  periodMs: number,
  worth: number,
  points: number,
  random: number,
  movers: PausedMovers,
  /** Whatever else the mode must remember. */
  own: number[],
];

export type PausedMovers = PausedSolo | PausedDuel | PausedAdventure;

export type PausedSolo = [
  tail: number,
  links: string,
  food: number,
  prizes: number[],
  steps: number,
  isGraceSpent: number,
  bonusCell: number,
  bonusCount: number,
  bonusMeals: number,
  bonusDueIn: number,
];

export type PausedDuel = [
  links: string,
  linkOne: number,
  linkTwo: number,
  winsOne: number,
  winsTwo: number,
  isGraceSpent: number,
];

export type PausedAdventure = [
  /** A character for each cell. */
  looks: string,
  head: number,
  link: number,
  tail: number,
  length: number,
  growth: number,
  keys: number,
  food: number,
  steps: number,
  dazedUntil: number,
  /** For each of the pool, its cell and what its next move adds to that. */
  hazards: number[],
  stars: number,
  isGraceSpent: number,
];

/** Before version 3, each paused game had places for Campaign's own numbers. */
export type PausedGameBefore3 = [
  modeId: number,
  level: string,
  stage: number,
  slot: number,
  periodMs: number,
  worth: number,
  points: number,
  lives: number,
  goal: number,
  random: number,
  movers: PausedSolo | PausedDuel,
];

export function upgradePausedGame(old: PausedGameBefore3): PausedGame {
  const [modeId, level, stage, slot, periodMs, worth, points, lives, goal, random, movers] = old;
  return [modeId, level, slot, periodMs, worth, points, random, movers, [stage, lives, goal]];
}
