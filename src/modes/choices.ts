import { nameOf } from "../levels/packed";
import { Setting } from "../save/format";
import type { Profile } from "../save/profile";
import type { Choice } from "./mode";

export const SPEEDS = 9;

/** What the menu has room for. */
const LEVEL_LETTERS = 13;

/** Each speed is a little over a fifth faster than the one before. */
export const periodOf = (speed: number) => [300, 245, 201, 164, 134, 110, 90, 73, 60][speed];

export const speedChoice = (profile: Profile): Choice => ({
  label: "SPEED",
  setting: Setting.Speed,
  count: SPEEDS,
  value: "" + (profile.chosen(Setting.Speed, SPEEDS) + 1),
});

/**
 * The chosen one of some levels. A mode keeps this and not the list, which stays in flash.
 * @param last the furthest that may be chosen, if not all may
 */
export function chosenLevel(levels: string[], profile: Profile, setting: Setting, last?: number) {
  const count = last !== undefined && last < levels.length ? last + 1 : levels.length;
  const index = profile.chosen(setting, count);
  return { level: levels[index], index, count };
}

type ChosenLevel = ReturnType<typeof chosenLevel>;

export const numberAndName = ({ level, index }: ChosenLevel) => index + 1 + " " + nameOf(level);

export function levelChoice(chosen: ChosenLevel, setting: Setting, unlockedBy: Setting | undefined): Choice {
  "cold";
  const value = numberAndName(chosen).substr(0, LEVEL_LETTERS);
  return { label: "LEVEL", setting, count: chosen.count, value, unlockedBy };
}
