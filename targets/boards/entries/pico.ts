import { createGpioButtons } from "../../../hal/espruino/gpio-buttons";
import { createUsbPower } from "../../../hal/espruino/usb-power";
import { createWiredDisplay } from "../../../hal/espruino/wired-display";
import { assembleBoard } from "./assemble";

export function createBoard() {
  // Until a terminal is open, Espruino answers USB only when a timer wakes it. With no timer due soon, a computer
  // would give up on the board, and it could not be flashed again.
  setInterval(() => {}, 50);
  return assembleBoard(createWiredDisplay(WIRING), createGpioButtons(WIRING), createUsbPower());
}
