import type { Context } from "../context";
import type { Slot } from "../save/format";
import { Tune } from "../sound/tunes";
import { Sign } from "../views/signs";
import type { Mode } from "./mode";

// Medals follow from records, and are not stored.

export const MEDALS = 3;

export const MEDAL_NAMES = ["BRONZE " + Sign.Bronze, "SILVER " + Sign.Silver, "GOLD " + Sign.Gold];

/** By how many medals a record has earned, the sign of the best. */
export const MEDAL_SIGNS = " " + Sign.Bronze + Sign.Silver + Sign.Gold;

/** @param scores those of bronze, silver and gold; or none, and then no comparison holds */
export function countMedals(scores: number[], points: number) {
  "inline";
  if (points >= scores[1]) return points >= scores[2] ? 3 : 2;
  return points >= scores[0] ? 1 : 0;
}

/** The scores that earn bronze, silver and gold; or none. A paused game may be on a maze that this edition lacks. */
export function medalScores({ medals, slots }: Mode, slot: Slot) {
  const scale = medals && medals.scales[slots!.indexOf(slot)];
  if (!scale) return [];
  const [bronze, silver, gold] = medals.multiples;
  return [bronze * scale, silver * scale, gold * scale];
}

/** A record, its medal and the score of the next, in one line. */
export function recordLine({ edition }: Context, mode: Mode, slot: Slot, record: number) {
  // The build cannot see for itself that no other mode has one.
  if (edition.modes.adventure && mode.progress) return mode.progress();
  const scores = medalScores(mode, slot);
  const earned = countMedals(scores, record);
  const line = "BEST " + record + (earned ? " " + MEDAL_SIGNS[earned] : "");
  return scores[earned] ? line + (earned ? " NEXT " : " MEDAL AT ") + scores[earned] : line;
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
