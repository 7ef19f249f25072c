import { numberAt } from "./packed";

/**
 * What an Adventure level adds to a packed one, after a third "|". Its goal holds the par, and its runs are of walls
 * only. Three numbers come first. Then each item, which is any tile but a wall, has two digits:
 * `(tile - Tile.Prize) * cells + cell`.
 */
export const enum Extra {
  Part = 3,
  Version = 0,
  Length = 1,
  Speed = 2,
  Items = 3,
  ThisVersion = 2,
  Base = 72,
}

/** In one pack. */
export const MOST_LEVELS = 24;

export const itemAt = (extras: string, at: number) => {
  "inline";
  return numberAt(extras, at) * Extra.Base + numberAt(extras, at + 1);
};
