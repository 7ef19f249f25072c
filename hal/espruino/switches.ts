import { type Button, type ButtonListener, SETTLE_MS } from "../buttons";
import type { Holds } from "./holds";

/**
 * Reports the presses of switches, on their first edge. `pins` is indexed by button, and may have gaps.
 *
 * `setWatch` can debounce, but it reports late, and it loses a tap that begins and ends while the
 * interpreter is busy. The edges' own timestamps are taken in the interrupt, and have neither fault.
 *
 * Returns a way to say that a pin's present level is no press: a switch that woke the board is still closed.
 */
export function watchSwitches(pins: Pin[], closedLevel: boolean, onPress: ButtonListener, holds?: Holds) {
  // By pin number, with one function for all: a closure for each switch would take four times the memory.
  const buttons: Button[] = [];
  /** When the switch last opened; infinity while it is closed. */
  const openedAt: number[] = [];

  const onEdge = (edge: WatchEvent) => {
    "warm";
    const pin = (edge.pin as number) | 0;
    const since = openedAt[pin];
    // An ESP32 reports some edges twice: neither branch minds.
    if (edge.state === closedLevel) {
      openedAt[pin] = Infinity;
      if (edge.time - since > SETTLE_MS / 1000) {
        if (holds) holds.press(buttons[pin]);
        onPress(buttons[pin]);
      } else if (holds) holds.bounce(buttons[pin], true);
    } else if (since === Infinity) {
      openedAt[pin] = edge.time;
      if (holds) holds.bounce(buttons[pin], false);
    }
  };

  pins.forEach((pin, button) => {
    buttons[(pin as number) | 0] = button;
    openedAt[(pin as number) | 0] = -1;
    setWatch(onEdge, pin, { repeat: true, edge: "both", debounce: 0 });
  });

  return (pin: Pin) => {
    openedAt[(pin as number) | 0] = !!digitalRead(pin) === closedLevel ? Infinity : -1;
  };
}
