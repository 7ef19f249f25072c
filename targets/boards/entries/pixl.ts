import { createClock } from "../../../hal/espruino/clock";
import { createPixlButtons } from "../../../hal/espruino/pixl-buttons";
import { createPixlLcd } from "../../../hal/espruino/pixl-lcd";
import { createPixlPower } from "../../../hal/espruino/pixl-power";
import { createPixlRadio, keepRadioOpen } from "../../../hal/espruino/pixl-radio";
import { assembleBoard } from "./assemble";

export function createBoard() {
  const display = createPixlLcd(WIRING.contrast);
  if (WIRING.keepRadios) keepRadioOpen();
  const radio = WIRING.keepRadios ? undefined : createPixlRadio();
  return assembleBoard(display, createPixlButtons(), createPixlPower(), createClock(), radio);
}
