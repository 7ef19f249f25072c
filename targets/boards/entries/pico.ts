import { createGpioButtons } from "../../../hal/espruino/gpio-buttons";
import { createWiredOled } from "../../../hal/espruino/oled/wired-oled";
import { createUsbPower } from "../../../hal/espruino/usb-power";
import { assembleBoard } from "./assemble";

export function createBoard() {
  // Until a terminal is open, Espruino answers USB only when a timer wakes it. With no timer due soon, a computer
  // would give up on the board, and it could not be flashed again.
  setInterval(() => {}, 50);
  return assembleBoard(createWiredOled(WIRING), createGpioButtons(WIRING), createUsbPower());
}
