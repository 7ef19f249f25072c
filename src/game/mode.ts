import type { Button } from "../../hal/buttons";
import type { Beat } from "../../hal/clock";
import type { Outcome } from "../engine/snake";
import type { Intent } from "./controls";
import type { Setting, Stored } from "./profile";

/** What moves on the field: one snake (`solo.ts`) or two trails (`duel.ts`). */
export interface Rules {
  steer(intent: Intent): void;
  dropTurns(): void;
  /** Draws all but the walls. */
  draw(): void;
  save(): Stored[];
  /** Puts back what `save` gave, on a field that has its walls. */
  restore(saved: Stored[]): void;
  /** Steps, length, and the cells of the head and the food. */
  status(): number[];
}

/** A way to play. Each is a file in `modes`, and a line in the list there. */
export interface Mode {
  name: string;
  rules: Rules;
  /** One step. */
  tick: Beat;
  /** What a press means in play. */
  intent(button: Button): Intent;
  /** The menu row that chooses where to play, if the mode has one. */
  choice?: { label: string; setting: Setting; names(): string[] };
  /** The mode sets its own pace, so the menu offers no speed. */
  ownPace?: boolean;
  /** It plays itself: it keeps no record, and any press ends it. */
  unattended?: boolean;
  /** The names of its records. */
  records(): string[];
  /** Starts a new game. `match` has the speed from the settings, and no score. */
  begin(): void;
  /** The words in the score bar, at most 11 letters. */
  label(): string;
  /** The rules call this when a snake has died or has won. */
  end(outcome: Outcome): void;
}
