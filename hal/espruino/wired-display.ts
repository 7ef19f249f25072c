import type { Board } from "../board";
import type { Wiring } from "../wiring";
import { createWiredOled } from "./oled/wired-oled";
import { createTft } from "./tft/tft";

/** The wiring is a constant in a bundle, so the build drops the driver that is not chosen. */
export const createWiredDisplay = (wiring: Wiring): Board["display"] =>
  wiring.depth === 1 ? createWiredOled(wiring) : createTft(wiring);
