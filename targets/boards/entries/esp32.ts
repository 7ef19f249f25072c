import { createEsp32Power } from "../../../hal/espruino/esp32-power";
import { silenceRadios } from "../../../hal/espruino/esp32-radios";
import { createGpioButtons } from "../../../hal/espruino/gpio-buttons";
import { createWiredOled } from "../../../hal/espruino/oled/wired-oled";
import { assembleBoard } from "./assemble";

export function createBoard() {
  if (!WIRING.keepRadios) silenceRadios();
  return assembleBoard(createWiredOled(WIRING), createGpioButtons(WIRING), createEsp32Power(WIRING));
}
