import { Button } from "../../../hal/buttons";
import type { Gestures } from "./gestures";

export const TWO_BUTTONS: Gestures = {
  steer: (button) => button,
  inList(button, isHold) {
    if (isHold) return button === Button.Left ? Button.Left : Button.Action;
    return button === Button.Left ? Button.Up : Button.Down;
  },
  turnsPage: (button) => button === Button.Right,
};
