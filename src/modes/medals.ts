import type { Slot } from "../save/format";
import { Sign } from "../views/signs";
import type { Mode } from "./mode";

/**
 * What a record has earned, as signs; and the score of the next medal, which is 0 after gold and undefined in
 * a mode that has none. Medals are not stored.
 */
export function medalsOf(mode: Mode, slot: Slot, record: number) {
  if (!mode.medals) return { earned: "", next: undefined };
  const scores = mode.medals(slot);
  let count = 0;
  while (count < scores.length && record >= scores[count]) count++;
  return { earned: Sign.Medals.substr(0, count), next: scores[count] || 0 };
}

/** A record, its best medal and the next in one line, such as "BEST 210 a SILVER 450". */
export function recordLine(mode: Mode, slot: Slot, record: number) {
  const { earned, next } = medalsOf(mode, slot, record);
  const line = "BEST " + record + " " + earned.substr(next ? -1 : 0);
  return next ? line + " " + ["BRONZE ", "SILVER ", "GOLD "][earned.length] + next : line.trim();
}
