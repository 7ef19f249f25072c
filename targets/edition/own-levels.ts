import { Extra } from "../../src/levels/extras";
import { levelsOf } from "../formats/level-pack";

// Each of the user's own levels is for the mode that it is written for, and they replace that mode's levels.

const modeOfLevel = (level: string) => (level.split("|")[Extra.Part] ? "adventure" : "campaign");

/** The mode that plays a pack's first level. */
export const modeOfPack = (pack = "") => modeOfLevel(levelsOf(pack)[0]);

/** A pack for each mode that has any level in this one. */
export function packsByMode(pack?: string) {
  const packs: { campaign?: string; adventure?: string } = {};
  for (const level of pack ? levelsOf(pack) : []) {
    const mode = modeOfLevel(level);
    packs[mode] = packs[mode] ? `${packs[mode]}~${level}` : level;
  }
  return packs;
}
