import type { Display } from "../../display";
import type { Wiring } from "../../wiring";
import { CHIPS } from "./chips";
import { createI2cBus } from "./i2c-bus";
import { createOled } from "./oled";
import { createSpiBus } from "./spi-bus";

/** The wiring is a constant in a bundle, so the build drops the bus and the chips that are not chosen. */
export const createWiredBus = (wiring: Wiring) =>
  wiring.bus === "spi" ? createSpiBus(wiring) : createI2cBus(wiring);

export function createWiredOled(wiring: Wiring): Display {
  return createOled(createWiredBus(wiring), CHIPS[wiring.display as keyof typeof CHIPS], wiring);
}
