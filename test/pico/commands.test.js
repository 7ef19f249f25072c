import { describe, expect, test } from "vitest";
import { doctor } from "../../targets/link/doctor";
import { flash } from "../../targets/link/flash";
import { over, testHost } from "../link/bench";
import { savedFiles } from "../support/journal";
import { PICO } from "../support/needs";
import { pausedAt } from "../support/sessions";
import { bootGame, expectHealthy, picoDevice, saveOn } from "./judge";
import { Pico } from "./rig/pico";

/** The USB console of an emulated Pico, on its clock. */
function usbPort(pico) {
  const line = {
    write: async (text) => void pico.send(text),
    read: async (ms) => pico.wait(Math.max(ms, 1), () => pico.chip.received.includes("\n")).take(),
    now: () => pico.now,
    close: async () => {},
  };
  pico.take();
  return { name: "pico", isWire: true, open: async () => line };
}

describe.skipIf(!PICO)("over the Pico's USB console", () => {
  test("flash installs the game, keeps the save, and the game starts at power-on", async () => {
    const { config, bundle } = await picoDevice();
    const save = pausedAt("pico", "classic", 20);
    const [pico, host] = [new Pico({ config, files: savedFiles(save) }).settle(), testHost()];
    await over(usbPort(pico), host, flash, config, bundle);
    expect([pico.storage().read(".bootcde"), saveOn(pico.storage()), host.kept]).toEqual([
      bundle,
      save,
      [save],
    ]);
    expectHealthy(pico);
    expect(pico.powerOn().settle().ask("snake.status()")).toMatchObject({ screen: "pause", length: 20 });
  });

  test("doctor's pattern stays on an OLED that cannot be read, and each button is named", async () => {
    const device = await picoDevice({ bus: "spi" });
    const pico = bootGame(device);
    const patterns = [];
    const host = testHost({
      say(text) {
        host.said.push(text);
        if (!text.includes("press each one")) return;
        patterns.push(pico.pixels(), pico.wait(4000).pixels());
        for (const [index, { key }] of pico.switches.entries())
          pico.tap(key, pico.now + 100 * (index + 1), 60);
      },
    });
    await over(usbPort(pico), host, doctor, device.config, 20);
    expect(patterns[0]).toContain(1);
    expect(patterns[1]).toEqual(patterns[0]);
    expect(host.said.filter((line) => line.includes(" pressed: "))).toHaveLength(5);
    expect([host.said.at(-1), pico.ask("snake.status().screen")]).toEqual(["No faults found.", "title"]);
  });
});
