import { createClock } from "../../../hal/espruino/clock";
import { createGpioButtons } from "../../../hal/espruino/gpio-buttons";
import { keepUsbAnswering } from "../../../hal/espruino/pico-usb";
import { createUsbPower } from "../../../hal/espruino/usb-power";
import { createWiredDisplay } from "../../../hal/espruino/wired-display";
import { assembleBoard } from "./assemble";

export function createBoard() {
  const clock = keepUsbAnswering(createClock());
  return assembleBoard(createWiredDisplay(WIRING), createGpioButtons(WIRING), createUsbPower(), clock);
}
