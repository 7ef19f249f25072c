// An entry point that hands the Espruino side of each contract to a test, in place of starting the game.
/* global global, load, WIRING */
import { createBulk } from "../../hal/espruino/bulk";
import { createBuzzer } from "../../hal/espruino/buzzer";
import { createClock } from "../../hal/espruino/clock";
import { createGpioButtons } from "../../hal/espruino/gpio-buttons";
import { createJournal } from "../../hal/espruino/journal";
import { createWiredOled } from "../../hal/espruino/oled/wired-oled";
import { createPixlButtons } from "../../hal/espruino/pixl-buttons";
import { createPixlLcd } from "../../hal/espruino/pixl-lcd";

const store = createJournal(load);
store.open(() => {});

global.parts = {
  display: global.g ? createPixlLcd(WIRING.contrast) : createWiredOled(WIRING),
  buttons: global.g ? createPixlButtons() : createGpioButtons(WIRING),
  clock: createClock(),
  bulk: createBulk(),
  store,
  sound: createBuzzer(WIRING.buzzer),
};
