import type { Context } from "../../context";
import { MOST_LEVELS } from "../../levels/extras";
import { Setting, type Slot } from "../../save/format";
import { LOCKED, MOST_STARS } from "../../views/view";
import { chosenLevel } from "../choices";

// What the player has done so far. A level's record is its stars. The user's own levels are all open, and leave
// the progress in the built-in ones alone.

export const ADVENTURE_ID = 5;

/** A win opens so many levels beyond it, so that no single one can block the way. */
const LEVELS_OPENED = 2;

const lastOpen = ({ levels, profile }: Context) =>
  levels.ownAdventureSlots() ? MOST_LEVELS : profile.get(Setting.Opened);

export const chosenStage = (context: Context) =>
  chosenLevel(context.levels.adventure(), context.profile, Setting.Stage, lastOpen(context));

/** Each level's stars or `LOCKED`; their sum; and that against the most there could be, such as "12/72". */
export function starsOf(context: Context) {
  const { board, levels, profile } = context;
  const own = levels.ownAdventureSlots();
  const stars = new Uint8Array(levels.adventure().length);
  if (own) stars.set(own.map((slot) => profile.record(ADVENTURE_ID, slot)));
  else stars.set(profile.recordsOf(ADVENTURE_ID).slice(0, stars.length) as number[]);
  const sum = board.bulk.sum(stars);
  stars.fill(LOCKED, lastOpen(context) + 1);
  return { stars, sum, total: sum + "/" + stars.length * MOST_STARS };
}

/** Keeps the stars unless the level has had more, and chooses the next level. */
export function recordWin({ levels, profile }: Context, slot: Slot, stars: number) {
  profile.setRecord(ADVENTURE_ID, slot, Math.max(stars, profile.record(ADVENTURE_ID, slot)));
  const own = levels.ownAdventureSlots();
  if (typeof slot === "number") {
    profile.raise(Setting.Opened, slot + LEVELS_OPENED);
    profile.set(Setting.Stage, slot + 1);
  } else if (own) profile.set(Setting.Stage, own.indexOf(slot) + 1);
}
