import type { MonoDisplay } from "../../mono-display";
import { Unwired, type Wiring } from "../../wiring";
import { CHIPS } from "./chips";
import { createController } from "./controller";
import { createI2cBus } from "./i2c-bus";
import { createOled } from "./oled";
import { createSpiBus } from "./spi-bus";

/** The wiring is a constant in a bundle, so the build drops the bus and the chips that are not chosen. */
export function createWiredBus(wiring: Wiring) {
  if (wiring.vext !== Unwired.Pin) digitalWrite(wiring.vext, 0);
  return wiring.bus === "spi" ? createSpiBus(wiring) : createI2cBus(wiring);
}

export function createWiredOled(wiring: Wiring): MonoDisplay {
  return createOled(
    createController(createWiredBus(wiring), CHIPS[wiring.display as keyof typeof CHIPS], wiring),
  );
}
