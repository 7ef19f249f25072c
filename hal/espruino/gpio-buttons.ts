import { Button, type ButtonListener, type Buttons, Layout } from "../buttons";
import { Unwired, type Wiring } from "../wiring";
import { type Holds, trackHolds } from "./holds";
import { watchStick } from "./stick";
import { watchSwitches } from "./switches";
import { createXpt2046 } from "./xpt2046";

/** An ESP32 turns a pin's pull-up on when it arms a watch, and arms each again after the boot code. */
function watchPulled(pins: Pin[], closedLevel: boolean, onPress: ButtonListener, holds?: Holds) {
  // First, so that arming makes no edge.
  pins.forEach((pin) => pinMode(pin, "input_pullup"));
  const takeLevel = watchSwitches(pins, closedLevel, onPress, holds);
  const pull = () =>
    pins.forEach((pin) => {
      if (closedLevel) pinMode(pin, "input_pulldown");
      takeLevel(pin);
    });
  if (closedLevel) {
    // "init" follows each such arming, also of a program kept with save(). Code from the console gets none.
    E.on("init", pull);
    setTimeout(pull, 0);
  } else pull();
}

function layoutOf({ controls, rivalLeft }: Wiring) {
  "inline";
  if (controls === "corners") return Layout.Corners;
  if (controls === "two-buttons") return Layout.TwoButtons;
  if (controls === "touch") return Layout.Touch;
  return rivalLeft === Unwired.Pin ? Layout.Pad : Layout.PadAndRival;
}

/** The switches, and the stick or the touch screen, that are wired to a board's pins. */
export function createGpioButtons(wiring: Wiring): Buttons {
  const touch = wiring.controls === "touch" ? createXpt2046(wiring) : undefined;
  return {
    layout: layoutOf(wiring),
    finger: touch && touch.finger,
    listen(onPress, onRelease, onHold) {
      const holds = (onRelease || onHold) && trackHolds(onRelease, onHold);
      const pins: Pin[] = [];
      const add = (button: Button, pin: number) => {
        "inline";
        if (pin === Unwired.Pin) return;
        if (wiring.invertedPin !== Unwired.Pin && pin === wiring.invertedPin) {
          const alone: Pin[] = [];
          alone[button] = pin;
          watchPulled(alone, true, onPress, holds);
        } else pins[button] = pin;
      };
      add(Button.Right, wiring.right);
      add(Button.Down, wiring.down);
      add(Button.Left, wiring.left);
      add(Button.Up, wiring.up);
      add(Button.Action, wiring.action);
      add(Button.RivalLeft, wiring.rivalLeft);
      add(Button.RivalRight, wiring.rivalRight);
      watchPulled(pins, wiring.activeHigh, onPress, holds);
      if (wiring.controls === "joystick") watchStick(wiring, onPress, holds);
      if (touch) touch.watch(onPress, holds);
    },
  };
}
