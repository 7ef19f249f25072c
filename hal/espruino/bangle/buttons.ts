import { Button, type ButtonListener, type Buttons, Layout } from "../../buttons";
import { trackHolds } from "../holds";
import { watchSwitches } from "../switches";
import { Lcd } from "./lcd";

/** The firmware reports a finger at the rim as beyond it. */
const onGlass = (pixel: number) => Math.max(0, Math.min(pixel, Lcd.Size - 1));

/** A Bangle.js 2's touch screen and its button. Neither reports anything while the watch is locked. */
export function createBangleButtons() {
  let moveListener: (() => void) | undefined;

  const finger = {
    x: 0,
    y: 0,
    isDown: false,
    onMove(listener: () => void) {
      moveListener = listener;
    },
  };

  const listen = (onPress: ButtonListener, onRelease?: ButtonListener, onHold?: ButtonListener) => {
    const holds = trackHolds(onRelease, onHold);
    const pins: Pin[] = [];
    pins[Button.Action] = BTN1;
    watchSwitches(pins, true, onPress, holds);

    const lift = () => {
      finger.isDown = false;
      holds.release(Button.Finger);
    };

    Bangle.on("drag", (drag) => {
      "warm";
      if (!drag.b) return lift();
      finger.x = onGlass(drag.x);
      finger.y = onGlass(drag.y);
      if (!finger.isDown) {
        finger.isDown = true;
        holds.press(Button.Finger);
        onPress(Button.Finger);
      } else if (moveListener) moveListener();
    });
    // A finger that is down when the watch locks is never seen to lift.
    Bangle.on("lock", (isLocked) => {
      if (isLocked) lift();
    });
  };

  return { layout: Layout.Drag, finger, listen } satisfies Buttons;
}
