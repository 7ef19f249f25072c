// An entry point that hands a board's real buttons and power to a test, in place of starting the game.
// A compiled bundle keeps the names that stand in this file: backlight, isLow, sleep.
/* global global, WIRING */
import { createBangleButtons } from "../../hal/espruino/bangle/buttons";
import { createBanglePower } from "../../hal/espruino/bangle/power";
import { createEsp32Power } from "../../hal/espruino/esp32-power";
import { createGpioButtons } from "../../hal/espruino/gpio-buttons";
import { createPixlButtons } from "../../hal/espruino/pixl-buttons";
import { createPixlPower } from "../../hal/espruino/pixl-power";

global.presses = [];
if (global.Bangle) {
  global.buttons = createBangleButtons();
  global.power = createBanglePower();
} else {
  global.buttons = global.Pixl ? createPixlButtons() : createGpioButtons(WIRING);
  global.power = global.Pixl ? createPixlPower() : createEsp32Power(WIRING);
}
global.later = [];
// In the boot code, as the game does.
global.buttons.listen(
  (button) => global.presses.push(button),
  (button) => global.later.push("release " + button),
  (button) => global.later.push("hold " + button),
);
