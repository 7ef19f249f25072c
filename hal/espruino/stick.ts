import { Button, type ButtonListener } from "../buttons";
import { Stick, type Wiring } from "../wiring";
import type { Holds } from "./holds";

const NONE = -1;

function centreOf(pin: Pin) {
  const level = (analogRead(pin) + analogRead(pin) + analogRead(pin) + analogRead(pin)) / 4;
  return Math.abs(level - 0.5) < Stick.OffCentre ? level : 0.5;
}

/** Reports each push of an analog thumb stick as one press of the arrow that it is nearest to. */
export function watchStick(wiring: Wiring, onPress: ButtonListener, holds?: Holds) {
  const pinX = wiring.swapAxes ? wiring.stickY : wiring.stickX;
  const pinY = wiring.swapAxes ? wiring.stickX : wiring.stickY;
  const centreX = centreOf(pinX);
  const centreY = centreOf(pinY);
  let held = NONE;

  const letGo = () => {
    "inline";
    if (holds && held !== NONE) holds.release(held);
    held = NONE;
  };

  setInterval(() => {
    const x = wiring.invertX ? centreX - analogRead(pinX) : analogRead(pinX) - centreX;
    const y = wiring.invertY ? centreY - analogRead(pinY) : analogRead(pinY) - centreY;
    const across = Math.abs(x);
    const along = Math.abs(y);
    const far = Math.max(across, along);
    if (far < Stick.Released) letGo();
    else if (far > Stick.Pushed) {
      const sideways = x > 0 ? Button.Right : Button.Left;
      const upOrDown = y > 0 ? Button.Down : Button.Up;
      const way = across > along ? sideways : upOrDown;
      // A stick that is rolled along its rim turns again, but only once it is well past the diagonal.
      if (way === held || (held !== NONE && far <= 2 * Math.min(across, along))) return;
      letGo();
      held = way;
      if (holds) holds.press(way);
      onPress(way);
    }
  }, Stick.PollMs);
}
