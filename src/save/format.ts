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
}

/** Which of a mode's records: a maze, a level or the computer's skill. */
export type Slot = number;

/** By the mode's id, and then by slot. */
export type Records = (number[] | null)[];

export type PausedGame = [
  modeId: number,
  /** The packed level itself, so that the game resumes even under firmware with other levels. */
  level: string,
  slot: Slot,
  periodMs: number,
  worth: number,
  points: number,
  random: number,
  movers: PausedSolo | PausedDuel,
  /** Whatever else the mode must remember. */
  own: number[],
];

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
