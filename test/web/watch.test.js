import { describe, expect, test } from "vitest";
import { APP_CODE } from "../../hal/espruino/bangle/files";
import { Bangle } from "../bangle/rig";
import { bundleFor, configOf } from "../support/handheld";
import { BANGLE_EMULATOR, CHROMIUM } from "../support/needs";
import { nextStep, phone, usePage } from "./browser";
import { fakeInterfaces, joinPixl } from "./install/bridge";

describe.skipIf(!CHROMIUM)("a Bangle.js 2 on the page", () => {
  const open = usePage();

  test("its button starts, and one stroke of a finger makes two turns", async () => {
    const tab = await open({ ...phone(390, 844), kept: { board: "banglejs2" } });
    const { page, pass, screen } = tab;
    await pass(500);
    await page.tap("#handheld .action");
    await pass(1000);
    const box = await page.locator("#screen").boundingBox();
    const at = (across, down) => ({ x: box.x + across * box.width, y: box.y + down * box.height });
    // The browser hands a move to the page with its next frame.
    const move = async (point) => {
      const wait = await page.evaluateHandle(() => [
        new Promise((done) => addEventListener("pointermove", done, { once: true })),
      ]);
      await tab.touch("Move", point);
      await wait.evaluate(([moved]) => moved.then(() => {}));
    };
    await tab.touch("Start", at(0.6, 0.95));
    await move(at(0.6, 0.75));
    expect(await nextStep(tab)).toBe("up");
    await move(at(0.3, 0.75));
    expect(await nextStep(tab)).toBe("left");
    await tab.touch("End");
    await pass(50);
    await page.tap("#handheld .action");
    expect(await screen()).toBe("pause");
  });

  test.skipIf(!BANGLE_EMULATOR)(
    "Install puts the app on its firmware by Bluetooth, and Remove takes it off",
    async () => {
      const bangle = await Bangle.boot();
      const { page } = await open({ before: fakeInterfaces, realTime: true, kept: { board: "banglejs2" } });
      const run = async (job) => {
        await page.click(`#install-${job}`);
        await page.waitForSelector("#install-notice:not(:empty)");
        return page.textContent("#install-notice");
      };
      await joinPixl(page, bangle);
      await page.selectOption('#install-form [name="board"]', "banglejs2");
      expect(await page.locator("#install-way option").allTextContents()).toEqual(["Bluetooth"]);
      expect(await run("go")).toMatch(/^Installed.*launcher/);
      const { length } = await bundleFor(configOf({ board: "banglejs2" }));
      expect(bangle.ask(`require("Storage").read("${APP_CODE}").length`)).toBe(length);
      expect(await run("remove")).toMatch(/^Removed/);
      expect([bangle.ask('require("Storage").list(/^esnake/)'), bangle.exceptions]).toEqual([[], []]);
    },
  );
});
