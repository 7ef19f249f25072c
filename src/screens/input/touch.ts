import { Button, type Finger } from "../../../hal/buttons";
import type { Context } from "../../context";
import { aimOf, turnToward } from "../../steering/aim";
import type { Navigation } from "../transitions";
import type { Gestures } from "./gestures";

/** Below this part of the glass, a tap beside a list moves its cursor, and so scrolls it. */
const FOOTER_TOP = 0.8;

/** A touch counts where it landed: a finger that is lifting reads badly. */
export function createTouchGestures(
  { board, view }: Context,
  { navigator, session }: Navigation,
  finger: Finger,
): Gestures {
  const { width, height } = board.display;
  let x = 0;
  let y = 0;

  /** Two players face each other over the short sides, and each has two corners. They play as on a shared pad. */
  const corner = () => {
    if (x < width / 2) return y < height / 2 ? Button.Left : Button.Up;
    return y < height / 2 ? Button.Right : Button.Down;
  };

  return {
    begin() {
      x = finger.x;
      y = finger.y;
    },
    steer() {
      const { rules, hasTwoPlayers } = session.game;
      if (hasTwoPlayers) return corner();
      const place = view.field.place!;
      const head = aimOf(rules.heads()[0], place, board.display);
      // The first four buttons are the directions.
      return turnToward(x - head.x, y - head.y, rules.heading!(), place.cellSize) as number;
    },
    inList(_, isHold) {
      const isOnItem = navigator.screen.point!(x, y);
      if (isHold) return Button.Left;
      if (isOnItem) return Button.Action;
      if (y < height * FOOTER_TOP) return undefined;
      return x < width / 2 ? Button.Up : Button.Down;
    },
    turnsPage: () => y < height / 2,
  };
}
