// Runs in the RAM of a board with an OLED and switches wired to it, for `doctor`.
import { createGpioButtons } from "../../hal/espruino/gpio-buttons";
import { Command } from "../../hal/espruino/oled/commands";
import { createController } from "../../hal/espruino/oled/controller";
import { createOled } from "../../hal/espruino/oled/oled";
import { sh1106 } from "../../hal/espruino/oled/sh1106";
import { ssd1306 } from "../../hal/espruino/oled/ssd1306";
import { createWiredBus } from "../../hal/espruino/oled/wired-oled";
import { startCheckup } from "./checkup";

const bus = createWiredBus(WIRING);
const controller = createController(bus, { firstColumn: 0, setup: sh1106.setup }, WIRING);
let pagesCleared = 0;

// Each chip ignores the other's set-up. An SH1106 hides the first two columns of its RAM, where the bar
// is, and shows two at the end that the driver never writes, so those are cleared here.
const eitherChip = {
  ...controller,
  configure() {
    bus.command(ssd1306.setup());
    // Only once: a module that cannot be read is set up again and again, and would lose its picture.
    for (; pagesCleared < 8; pagesCleared++)
      bus.writeAt(
        Command.PageStart | pagesCleared,
        Command.LowerColumn,
        Command.HigherColumn,
        new Uint8Array(130),
      );
    controller.configure();
  },
};

startCheckup(createOled(eitherChip), createGpioButtons(WIRING), [
  "% THIS SIDE UP",
  "< A BAR ON THE LEFT",
  "  MEANS SSD1306",
  "  NO BAR",
  "  MEANS SH1106",
]);

global.snakeTool = {
  /** The addresses that answer. A bus held low takes a second a try, so a slow one ends the scan. */
  scan() {
    const found: number[] = [];
    for (let address = 8; address < 120; address++) {
      const started = getTime();
      try {
        // A display is asked as its driver asks, since some refuse to be read. Nothing else is ever written to.
        if (address === 0x3c || address === 0x3d) I2C1.writeTo(address, 0, Command.Nop);
        else I2C1.readFrom(address, 1);
        found.push(address);
      } catch {
        if (getTime() - started > 0.5) return "stuck";
      }
    }
    return found;
  },
};
