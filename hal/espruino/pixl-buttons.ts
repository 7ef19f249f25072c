import { Button, type Buttons, Layout } from "../buttons";
import { trackHolds } from "./holds";
import { watchSwitches } from "./switches";

/** Up, down and select are where the Pixl.js's own menus have them. */
export function createPixlButtons(): Buttons {
  return {
    layout: Layout.Corners,
    listen(onPress, onRelease, onHold) {
      const pins: Pin[] = [];
      pins[Button.Up] = BTN1;
      pins[Button.Right] = BTN2;
      pins[Button.Action] = BTN3;
      pins[Button.Down] = BTN4;
      const holds = (onRelease || onHold) && trackHolds(onRelease, onHold);
      const takeLevel = watchSwitches(pins, true, onPress, holds);
      // It may be held to open the radio, and bounce when it is let go.
      takeLevel(BTN2);
    },
  };
}
