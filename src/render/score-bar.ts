import type { Display } from "../../hal/display";
import { Sprite } from "./sprites";

/** Places in the score bar, as the top cell of a number's last digit. */
export const enum Bar {
  Score = -60,
  ScoreDigits = 5,
  Goal = -37,
  GoalDigits = 3,
  /** The prize beside the goal. */
  Prize = -9,
  Countdown = -33,
  /** The creature beside its countdown. */
  Creature = -3,
  /** Where words start, in pixels. */
  LabelX = 26,
}

/** Numbers that change in play. Their digits are sprites, so a step sends no more than those that differ. */
export function createScoreBar(display: Display) {
  return {
    draw(value: number, place: number, digits: number) {
      for (; digits--; value = (value / 10) | 0) display.sprite(Sprite.Digit + (value % 10), place--);
    },
    update(from: number, to: number, place: number) {
      "warm";
      do display.blit(Sprite.Digit + (to % 10), place--);
      while ((from = (from / 10) | 0) !== (to = (to / 10) | 0));
    },
  };
}
