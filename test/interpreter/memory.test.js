import { describe, expect, test } from "vitest";
import { MODES } from "../../targets/edition/modes";
import { blocksNeeded } from "../../targets/link/room";
import { bundleFor, configOf } from "../support/handheld";
import { flashImage, interpret } from "../support/interpreter";
import { ESPRUINO } from "../support/needs";

/**
 * Starts a game from flash, and looks at `process.memory()` five times a second until `steps` are done. Not with the
 * shim, whose virtual clock would be counted too: with real timers and watches, on pins that the Linux build has.
 */
async function watchMemory(mode, steps) {
  // Each call of `process.memory` collects, so the last one takes away what `status` itself left.
  const { said, output } = await interpret(
    `snake.seed(1);snake.setting("mode",${MODES.indexOf(mode)});
     for(var time=1;!/play|demo/.test(snake.status().screen);time++)
       global["\\xff"].watches.find(w=>w.pin==27).cb({pin:D27,state:time%2==0,time:time});
     setInterval('print("@"+[process.memory().gc,process.memory().usage]);if(snake.status().steps>${steps})quit();process.memory()',200)`,
    {
      flash: flashImage({
        ".boot0": "global.digitalRead=Math.abs.bind(0,1)",
        ".bootcde": await bundleFor(configOf({ "pins.down": 13 })),
      }),
    },
  );
  if (said.length === 0 || /Uncaught/.test(output)) throw new Error(output);
  return said.map((line) => line.split(",").map(Number)).map(([garbage, blocks]) => ({ garbage, blocks }));
}

/** For a save being written, and for the console. */
const SPARE_BLOCKS = 300;

// A Pixl.js's are counted on its own firmware. A later C3 has 4,095, and its console needs some.
describe.skipIf(!ESPRUINO)("the ESP32's bundle on the real interpreter", () => {
  test.concurrent.each(MODES)("uses no more blocks in %s than flash asks of a board", async (mode) => {
    const looks = await watchMemory(mode, 5);
    const peak = Math.max(...looks.map(({ blocks }) => blocks));
    expect(peak + SPARE_BLOCKS).toBeLessThanOrEqual(blocksNeeded(configOf()));
  });

  test.concurrent(
    "leaves the garbage collector nothing in play, through turns, meals and heartbeats",
    async () => {
      // The first looks clear up after the title, and after the save of its settings.
      const looks = (await watchMemory("demo", 50)).slice(4);
      expect(new Set(looks.map(({ garbage }) => garbage))).toEqual(new Set([0]));
    },
  );
});
