import { beforeAll, describe, expect, test } from "vitest";
import { APP_CODE, APP_ICON, APP_INFO, APP_SAVES } from "../../hal/espruino/bangle/files";
import { MODES } from "../../targets/edition/modes";
import { removeApp } from "../../targets/link/app";
import { doctor } from "../../targets/link/doctor";
import { flash } from "../../targets/link/flash";
import { backup, restore } from "../../targets/link/save";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld, settingsOf } from "../../targets/simulator/handheld";
import { over, testHost } from "../link/bench";
import { assertSameColours } from "../support/colour";
import { bundleFor, configOf } from "../support/handheld";
import { BANGLE_EMULATOR } from "../support/needs";
import { Bangle } from "./rig";

const config = configOf({ board: "banglejs2" });
/** The watch writes these anew by itself when its apps have changed. */
const CACHES = [".boot0", ".widcache", ".clkinfocache", "launch.cache.json"];
const SAVE = "[3,[0,6],[[4321]]]";

describe.skipIf(!BANGLE_EMULATOR)("on a Bangle.js 2's firmware", () => {
  let bangle;
  let bundle;
  let factory;
  const othersFiles = () =>
    Object.entries(bangle.files())
      .filter(([name]) => !name.startsWith("esnake.") && !CACHES.includes(name))
      .sort();
  const ownFiles = () => bangle.ask('require("Storage").list(/^esnake/).sort()');
  const isAtClock = () => bangle.ask("!!Bangle.CLOCK && !global.snake");
  const run = (task, host = testHost(), ...rest) => over(bangle.port(), host, task, ...rest);
  const status = () => bangle.ask("snake.status()");

  function openAfresh() {
    bangle.load().ask(`${JSON.stringify(APP_SAVES)}.forEach(f=>require("Storage").erase(f))`);
    return bangle.load(APP_CODE);
  }

  beforeAll(async () => {
    [bangle, bundle] = [await Bangle.boot(), await bundleFor(config)];
    // The watch notes its launcher in its settings, the first time that is opened.
    bangle.click().wait(500).load();
    factory = othersFiles();
    const confirmReplacing = () => Promise.reject(new Error("it asked to replace a program"));
    await run(flash, testHost({ confirmReplacing }), config, bundle);
  }, 300_000);

  test("flash adds three files beside the factory's apps, and the launcher starts the game", () => {
    expect(factory.length).toBeGreaterThan(20);
    expect([isAtClock(), ownFiles()]).toEqual([true, [APP_CODE, APP_ICON, APP_INFO]]);
    bangle.click().wait(500);
    const names = bangle.ask('require("Storage").readJSON("launch.cache.json").apps.map(a=>a.name)');
    const ROW_HEIGHT = 52;
    const fromBottom = ROW_HEIGHT * (names.length - names.indexOf("Snake") - 0.5);
    for (let y = 170; y > 0; y -= 10) bangle.touch(90, y).wait(20);
    bangle
      .lift()
      .wait(100)
      .touch(90, 170)
      .touch(90, 0)
      .lift()
      .wait(100)
      .tap(90, 176 - fromBottom)
      .wait(500);
    expect(status().screen).toBe("title");
  });

  /** The firmware and the virtual watch, under one hand. Each `wait` ends by comparing them. */
  function pair(setup, isDark) {
    const virtual = new Handheld(config, bundle, nodeRealm, setup);
    const glass = Object.assign(virtual.board.display, { isDark });
    virtual.board.charge = bangle.ask("E.getBattery()");
    virtual.switchOn();
    openAfresh();
    if (isDark) {
      // As the owner's settings would, which these tests leave alone.
      bangle.send("\x10reset()\n").wait(100);
      bangle.ask(`g.setTheme({dark:true})&&eval(require("Storage").read("${APP_CODE}"))&&0`);
    }
    bangle.ask(`snake.seed(${setup.seed})`);
    for (const [name, value] of settingsOf(setup)) bangle.ask(`snake.setting("${name}",${value})`);
    const screens = new Set();
    const pass = (ms) => (bangle.wait(ms), virtual.runUntil(virtual.now + ms));
    const touch = (x, y) => (bangle.touch(x, y), glass.touch(x, y));
    const lift = () => (bangle.lift(), glass.lift());
    const setButton = (isDown) => {
      bangle.setButton(isDown);
      virtual.apply({ at: virtual.now, kind: isDown ? "hold" : "release", button: "action" });
    };
    const both = {
      screens,
      screen: () => virtual.snake.status().screen,
      wait(ms) {
        pass(ms);
        // The two clocks round differently, so look only where nothing has just happened, or is about to.
        while (virtual.board.timers.runNext(virtual.now + 8)) bangle.wait(virtual.now - bangle.now + ahead);
        pass(4);
        expect(status()).toEqual(structuredClone(virtual.snake.status()));
        assertSameColours(bangle.pixels(), glass.pixels(), both.screen(), 176);
        screens.add(both.screen());
        return both;
      },
      click: () => (setButton(true), pass(40), setButton(false), both.wait(40)),
      tap: (x, y, ms = 30) => (touch(x, y), pass(ms), lift(), both.wait(30)),
      stroke: (right, down) => (
        touch(90, 150),
        touch(90 + 20 * right, 150 + 20 * down),
        lift(),
        both.wait(30)
      ),
    };
    const ahead = bangle.now - virtual.now;
    return both;
  }

  test.each(MODES.map((mode, index) => [mode, index % 2 ? "dark" : "light"]))(
    "%s shows the virtual watch's pictures, on the %s theme",
    (mode, theme) => {
      const both = pair({ mode, seed: 3 }, theme === "dark").wait(100);
      for (let presses = 0; presses < 6 && !["play", "demo"].includes(both.screen()); presses++) both.click();
      both.wait(900);
      if (mode !== "demo") both.stroke(0, 1).wait(250).click().click().wait(700).stroke(1, 0);
      for (let looks = 0; looks < 16; looks++) both.wait(450);
      expect([...both.screens]).toContain(mode === "demo" ? "demo" : "play");
      expect(bangle.exceptions).toEqual([]);
    },
  );

  test.each([false, true])("so do the menu and the records; dark: %s", (isDark) => {
    const both = pair({ seed: 3 }, isDark).tap(90, 90, 600);
    both.tap(90, 70).stroke(0, 1).tap(90, 160).stroke(0, -1).tap(90, 160).tap(90, 40).tap(90, 40).click();
    expect([...both.screens]).toEqual(["menu", "records", "play"]);
  });

  test("it is held unlocked in play alone; locking pauses; and at rest it has no timer", () => {
    const look = () => [status().screen, bangle.ask("Bangle.getOptions().lockTimeout")];
    // The alarms' own timer is a string of code.
    const timers = () => bangle.ask('global["\\xFF"].timers.filter(t=>t&&typeof t.cb!="string").length');
    const usual = bangle.load().ask("Bangle.getOptions().lockTimeout");
    openAfresh();
    expect([look(), timers()]).toEqual([["title", usual], 0]);
    bangle.click().wait(1000);
    expect([look(), timers()]).toEqual([["play", 0], 1]);
    bangle.ask("Bangle.setLocked(true)");
    expect([look(), bangle.wait(100).ask("Bangle.isLocked()"), timers()]).toEqual([
      ["pause", usual],
      true,
      0,
    ]);
    bangle.ask("Bangle.setLocked(false)");
  });

  test("a game that is left in play opens paused where it was", () => {
    const playing = (openAfresh().click().wait(1500), status());
    expect(playing).toMatchObject({ screen: "play", steps: expect.toSatisfy((steps) => steps > 2) });
    bangle.load("alarm.app.js");
    expect(bangle.ask("!global.snake")).toBe(true);
    bangle.load(APP_CODE);
    expect(status()).toEqual({ ...playing, screen: "pause" });
  });

  test("saves fill one file and then the other, and the game's memory stays as it was", () => {
    openAfresh().ask("snake.pause()");
    const saveOften = () =>
      bangle.ask('E.sum(new Uint8Array(110).map((_,n)=>snake.setting("speed",n%9)+snake.pause()))');
    const usage = () => bangle.ask("process.memory().usage");
    saveOften();
    const before = usage();
    saveOften();
    expect(usage() - before).toBeLessThan(10);
    expect([
      ownFiles().filter((name) => APP_SAVES.includes(name)),
      bangle.load(APP_CODE).ask('snake.setting("speed")'),
    ]).toEqual([[APP_SAVES[1]], 109 % 9]);
  });

  test("restore, a second flash and backup keep a save, close the game, and end at the clock", async () => {
    const host = testHost();
    openAfresh().click().wait(1000);
    await run(restore, host, SAVE);
    expect([isAtClock(), host.kept.map((save) => JSON.parse(save).length)]).toEqual([true, [4]]);
    bangle.load(APP_CODE);
    await run(flash, host, config, bundle);
    expect([isAtClock(), await run(backup), isAtClock()]).toEqual([true, SAVE, true]);
  });

  test("doctor names the app, and hears the glass and the button", async () => {
    const host = testHost();
    const say = (text) => {
      host.said.push(text);
      if (text.includes("press each one")) bangle.tap(50, 50).click();
    };
    await run(doctor, { ...host, say }, config, 5);
    expect(host.said.join("\n")).toMatch(
      /Game +espruino-snake \d[^]*pressed: the glass\n.*pressed: action \(BTN1\)\nNo faults/,
    );
    expect(isAtClock()).toBe(true);
  }, 120_000);

  test("remove leaves every other file as the factory made it, and keeps a copy of the save", async () => {
    const host = testHost();
    await run(restore, testHost(), SAVE);
    expect([await run(removeApp, host), host.kept]).toEqual([
      expect.stringMatching(/^Removed Snake/),
      [SAVE],
    ]);
    expect([isAtClock(), ownFiles(), othersFiles()]).toEqual([true, [], factory]);
    expect(await run(removeApp)).toMatch(/is not on this watch/);
    expect(bangle.exceptions).toEqual([]);
  });
});
