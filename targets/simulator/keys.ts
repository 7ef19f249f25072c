import type { ButtonName } from "../formats/replay";

/** Keys by the names that both Node's readline and a browser give, once in lower case. */
const KEYS: Record<ButtonName, string[]> = {
  up: ["up", "arrowup", "w", "1"],
  down: ["down", "arrowdown", "s", "4"],
  left: ["left", "arrowleft", "a"],
  right: ["right", "arrowright", "d", "2"],
  action: ["space", " ", "return", "enter", "3"],
  "rival-left": ["n"],
  "rival-right": ["m"],
};

export const buttonForKey = (key: string) =>
  (Object.keys(KEYS) as ButtonName[]).find((button) => KEYS[button].includes(key.toLowerCase()));
