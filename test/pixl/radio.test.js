import { beforeAll, describe, expect, test } from "vitest";
import { flash } from "../../targets/link/flash";
import { backup } from "../../targets/link/save";
import { exportSave, saveIn } from "../../targets/simulator/kept-save";
import { over, pixlBluetooth, testHost } from "../link/bench";
import { bundleFor, configOf } from "../support/handheld";
import { savedFiles } from "../support/journal";
import { PIXL, THOROUGH } from "../support/needs";
import { expectHealthy } from "./judge";
import { Pixl } from "./rig/pixl";

const CONFIG = configOf({ board: "pixl" });
const SAVE = "[1,[0,3,0,0,0,0],[[4321]]]";
const MINUTE = 60_000;

/** Whether anything is drawn in the top right corner of the title. */
const showsSign = (pixl) => pixl.pixels().slice(122, 128).includes(1);
const toRadioRow = (pixl) => pixl.press("up", "up", "up");

describe.skipIf(!PIXL)("a Pixl.js's radio", () => {
  let bundle, files, closed, held;
  beforeAll(async () => {
    bundle = await bundleFor(CONFIG);
    files = { ".bootcde": bundle, ...savedFiles(SAVE, bundle) };
    closed = new Pixl({ files, hasCable: false }).settle();
    held = new Pixl({ files, hasCable: false }).set("right", true).settle();
  });

  test("is closed after a plain boot", () => {
    expect([closed.isAdvertising, showsSign(closed)]).toEqual([false, false]);
  });

  test("runs nothing of a stranger who connected while the firmware showed its logo, and drops the link", () => {
    const pixl = new Pixl({ files, hasCable: false });
    const link = pixl.until(() => pixl.isAdvertising).connect();
    link.send('require("Storage").eraseAll()\n'.repeat(3));
    pixl.wait(4000);
    expect([link.isUp(), pixl.isAdvertising, saveIn(exportSave(pixl.storage()))]).toEqual([
      false,
      false,
      SAVE,
    ]);
  });

  test("opens if button 2 is held at power-on, and letting go of that is no press", () => {
    const pixl = held.fork();
    pixl
      .set("right", false)
      .tap("right", pixl.now + 1, 1)
      .wait(300);
    expect([pixl.isAdvertising, showsSign(pixl)]).toEqual([true, true]);
  });

  test("opens and closes from the menu", () => {
    const pixl = toRadioRow(closed.fork()).press("action");
    expect([pixl.isAdvertising, pixl.fork().press("action").isAdvertising]).toEqual([true, false]);
    expect(showsSign(pixl.press("right"))).toBe(true);
    expectHealthy(pixl);
  });

  test("closes at a disconnect, and the menu says so", async () => {
    const pixl = toRadioRow(closed.fork());
    const off = pixl.pixels();
    expect(pixl.press("action").pixels()).not.toEqual(off);
    expect(await over(pixlBluetooth(pixl), testHost(), backup)).toBe(SAVE);
    expect([pixl.wait(300).isAdvertising, pixl.pixels()]).toEqual([false, off]);
    expectHealthy(pixl);
  });

  test("closes after three minutes unused, but not under a link", () => {
    const pixl = toRadioRow(closed.fork())
      .press("action")
      .wait(3 * MINUTE - 1000);
    const used = pixl.fork();
    const link = used.connect();
    used.wait(2000);
    expect([pixl.isAdvertising, pixl.wait(2000).isAdvertising, link.isUp()]).toEqual([true, false, true]);
  });

  test("carries a whole flash, through reset() and load(), and is closed after it", async () => {
    const pixl = held.fork().set("right", false);
    await over(pixlBluetooth(pixl), testHost(), flash, CONFIG, bundle);
    expect(showsSign(pixl)).toBe(true);
    pixl.wait(300);
    expect([pixl.isAdvertising, showsSign(pixl), saveIn(exportSave(pixl.storage()))]).toEqual([
      false,
      false,
      SAVE,
    ]);
    expect(pixl.exceptions).toEqual([]);
  });

  test.skipIf(!THOROUGH)('with "radios": "on" it is open, even after a program that closed it', async () => {
    const pixl = Pixl.boot(await bundleFor(configOf({ board: "pixl", radios: "on" })));
    pixl.ask("NRF.sleep()");
    pixl.send("\x10load()\n").wait(2000).connect().close();
    expect([pixl.wait(300).isAdvertising, showsSign(pixl)]).toEqual([true, false]);
  });
});
