import type { Context } from "../context";
import type { Slot } from "../save/format";
import { Tune } from "../sound/tunes";
import { Sign } from "../views/signs";
import type { Mode } from "./mode";

// Medals follow from records, and are not stored.

export const MEDAL_NAMES = ["BRONZE " + Sign.Bronze, "SILVER " + Sign.Silver, "GOLD " + Sign.Gold];

export function countMedals(scores: number[], points: number) {
  let count = 0;
  // Past the last medal there is no score, and so no comparison holds.
  while (points >= scores[count]) count++;
  return count;
}

/**
 * The sign of the best medal that a record has earned; and the score of the next, which is 0 after gold and
 * undefined in a mode that has none.
 */
export function medalsOf(mode: Mode, slot: Slot, record: number) {
  "warm";
  if (!mode.medals) return { earned: "", next: undefined };
  const scores = mode.medals(slot);
  const count = countMedals(scores, record);
  return { earned: count ? MEDAL_NAMES[count - 1].substr(-1) : "", next: scores[count] || 0 };
}

/** A record, its medal and the score of the next, in one line. */
export function recordLine({ edition }: Context, mode: Mode, slot: Slot, record: number) {
  // The build cannot see for itself that no other mode has one.
  if (edition.modes.adventure && mode.progress) return mode.progress();
  const { earned, next } = medalsOf(mode, slot, record);
  const line = "BEST " + record + (earned && " " + earned);
  if (!next) return line;
  return line + (earned ? " NEXT " : " MEDAL AT ") + next;
}

/** Call when the points have risen. If they have passed the next medal, the bar says so. */
export function announceMedal({ world, view, tunes }: Context) {
  "inline";
  const { score } = world;
  if (score.points >= score.medals[score.medalsWon]) {
    score.notice = MEDAL_NAMES[score.medalsWon++];
    view.bar.showLabel(score.notice);
    tunes.play(Tune.Medal);
  }
}
