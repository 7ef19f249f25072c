import { createClock } from "../../../hal/espruino/clock";
import { createEsp32Power } from "../../../hal/espruino/esp32-power";
import { silenceRadios } from "../../../hal/espruino/esp32-radios";
import { createGpioButtons } from "../../../hal/espruino/gpio-buttons";
import { createWiredDisplay } from "../../../hal/espruino/wired-display";
import { assembleBoard } from "./assemble";

export function createBoard() {
  if (!WIRING.keepRadios) silenceRadios();
  return assembleBoard(
    createWiredDisplay(WIRING),
    createGpioButtons(WIRING),
    createEsp32Power(WIRING),
    createClock(),
  );
}
