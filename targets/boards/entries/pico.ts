import { createGpioButtons } from "../../../hal/espruino/gpio-buttons";
import { createWiredOled } from "../../../hal/espruino/oled/wired-oled";
import { createUsbPower } from "../../../hal/espruino/usb-power";
import { boot } from "../../firmware";

boot(createWiredOled(WIRING), createGpioButtons(WIRING), createUsbPower());

// Until a terminal is open, Espruino answers USB only when a timer wakes it. With no timer due soon, a computer
// would give up on the board, and it could not be flashed again.
setInterval(() => {}, 50);
