import { type Field, Tile } from "../engine/field";
import type { Random } from "../engine/random";
import { Arena, eachRun } from "../levels/packed";
import type { Mode } from "./mode";
import type { Stored } from "./profile";

export const enum Speed {
  Count = 9,
}

/** Each speed is a little over a fifth faster than the one before. */
export const periodOf = (speed: number) => [300, 245, 201, 164, 134, 110, 90, 73, 60][speed];

type SavedMatch = [
  mode: number,
  level: string,
  stage: number,
  slot: number,
  period: number,
  worth: number,
  score: number,
  lives: number,
  goal: number,
  random: number,
  rules: Stored[],
];

/** The game in progress, in what all modes share. */
export function createMatch(field: Field, random: Random) {
  const match = {
    /** Each makes its mode. Only the one in play exists, because a function costs memory for as long as it does. */
    modes: [] as (() => Mode)[],
    modeId: 0,
    mode: undefined as unknown as Mode,
    /** The packed level, its place in its pack, and which of the mode's records is at stake. */
    level: "",
    stage: 0,
    slot: 0,
    /** Milliseconds a step, and points a prize. */
    period: 0,
    worth: 0,
    score: 0,
    /** The score in the bar, which may be a step or two behind. */
    shown: 0,
    lives: 0,
    /** Prizes still to eat on this level; 0 where there is no such count. */
    goal: 0,

    /** Clears the field and lays a level's walls, and its prizes if asked. */
    lay(level: string, withPrizes: boolean) {
      match.level = level;
      field.clear();
      eachRun(level, (x, y, width, height, tile) => {
        if (tile === Tile.Prize && !withPrizes) return;
        const stride = height > 1 ? Arena.Width : 1;
        for (let cell = y * Arena.Width + x, left = width * height; left--; cell += stride)
          field.put(cell, tile);
      });
    },
    /** The level goes into the save whole, so the game resumes even under firmware with other levels. */
    save: (): SavedMatch => [
      match.modeId,
      match.level,
      match.stage,
      match.slot,
      match.period,
      match.worth,
      match.score,
      match.lives,
      match.goal,
      random.state,
      match.mode.rules.save(),
    ],
    restore(stored: Stored[]) {
      const saved = stored as SavedMatch;
      match.mode = match.modes[(match.modeId = saved[0])]();
      match.lay(saved[1], false);
      match.stage = saved[2];
      match.slot = saved[3];
      match.period = saved[4];
      match.worth = saved[5];
      match.score = saved[6];
      match.lives = saved[7];
      match.goal = saved[8];
      random.state = saved[9];
      match.mode.rules.restore(saved[10]);
    },
  };
  return match;
}
