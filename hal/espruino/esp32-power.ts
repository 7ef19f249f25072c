import type { Power } from "../power";
import { wakePinOf, type Wiring } from "../wiring";
import { rtcMuxOf } from "./esp32-wake-pin";

/** Makes the pin that woke the board an ordinary input again. */
function releaseWakePin(pin: number) {
  const mux = rtcMuxOf(process.env.BOARD, pin);
  if (mux) poke32(mux[0], peek32(mux[0]) & ~(1 << mux[1]));
}

/** An ESP32 never sleeps by itself, and no pin that every board has tells it of its battery. */
export function createEsp32Power(wiring: Wiring): Power {
  if (wiring.battery) releaseWakePin(wakePinOf(wiring));
  return {
    sleep() {
      // The level is the pin's own, also where Espruino inverts it.
      if (wiring.battery) ESP32.deepSleepExt0(wakePinOf(wiring), wiring.activeHigh ? 1 : 0);
    },
    isLow: () => false,
    hasBacklight: false,
    backlight() {},
  };
}
