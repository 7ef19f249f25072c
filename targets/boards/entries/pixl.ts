import { createPixlButtons } from "../../../hal/espruino/pixl-buttons";
import { createPixlLcd } from "../../../hal/espruino/pixl-lcd";
import { createPixlPower } from "../../../hal/espruino/pixl-power";
import { createPixlRadio } from "../../../hal/espruino/pixl-radio";
import { assembleBoard } from "./assemble";

export function createBoard() {
  const display = createPixlLcd(WIRING.contrast);
  // An earlier program may have closed it, and that lasts until the power is cut.
  if (WIRING.keepRadios) NRF.wake();
  const radio = WIRING.keepRadios ? undefined : createPixlRadio();
  return assembleBoard(display, createPixlButtons(), createPixlPower(), radio);
}
