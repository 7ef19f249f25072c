import type { Board } from "../board";
import type { Wiring } from "../wiring";
import { createWiredOled } from "./oled/wired-oled";
import { createTft } from "./tft/tft";

/** The wiring is a constant in a bundle, so the build drops the driver that is not chosen. */
export function createWiredDisplay(wiring: Wiring): Board["display"] {
  const create = wiring.depth === 1 ? createWiredOled : createTft;
  return create(wiring);
}
