import { type Buttons, Layout } from "../buttons";
import { Unwired, type Wiring } from "../wiring";
import { watchSwitches } from "./switches";

export function createGpioButtons(wiring: Wiring): Buttons {
  const hasRival = wiring.rivalLeft !== Unwired.Pin;
  return {
    layout: hasRival ? Layout.PadAndRival : Layout.Pad,
    listen(onPress) {
      // In the order of `Button`.
      const pins = [wiring.right, wiring.down, wiring.left, wiring.up, wiring.action];
      if (hasRival) pins.push(wiring.rivalLeft, wiring.rivalRight);
      watchSwitches(pins, wiring.activeHigh, onPress);
      // After the watches, which on an ESP32 turn the pull-up on whatever the mode was.
      pins.forEach((pin) => pinMode(pin, wiring.activeHigh ? "input_pulldown" : "input_pullup"));
    },
  };
}
