import { describe, expect, test } from "vitest";
import { doctor } from "../../targets/link/doctor";
import { flash } from "../../targets/link/flash";
import { over, testHost } from "../link/bench";
import { configOf } from "../support/handheld";
import { savedFiles } from "../support/journal";
import { PICO } from "../support/needs";
import { pausedAt } from "../support/sessions";
import { bootGame, expectHealthy, picoDevice, saveOn } from "./judge";
import { Pico } from "./rig/pico";
import { connectTouchScreen } from "./rig/touch-wires";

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

  test("doctor draws on a colour panel, and finds from two touches how its touch screen lies", async () => {
    const settings = { board: "pico", controls: "touch" };
    const pico = new Pico({ config: configOf({ ...settings, invertY: true }) }).settle();
    const touchScreen = connectTouchScreen(pico);
    const colours = new Set();
    const host = testHost({
      say(text) {
        host.said.push(text);
        if (!/press each one|touched/.test(text)) return;
        for (const pixel of pico.pixels()) colours.add(pixel);
        const touches = host.said.filter((line) => line.includes("touched")).length;
        if (touches === 2) return void pico.tap("action", pico.now + 10, 60);
        touchScreen.touch(touches ? 300 : 20, 30);
        pico.wait(40);
        touchScreen.lift();
        pico.wait(50);
      },
    });
    await expect(over(usbPort(pico), host, doctor, configOf(settings), 20)).rejects.toThrow(
      /lies another way than the picture: choose invertY yes$/,
    );
    expect([...colours]).toEqual(expect.arrayContaining([0, 0xffff, 0xf800, 0x07e0, 0x001f]));
    expect(pico.exceptions).toEqual([]);
  });
});
