import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MODES } from "../../../targets/edition/modes";
import { formatBackup } from "../../../targets/formats/backup";
import { resolveConfig } from "../../../targets/formats/config";
import { parseConfig } from "../../../targets/formats/config-file";
import { packPath } from "../../../targets/node/build/levels";
import { exportSave, keptOf, saveIn } from "../../../targets/simulator/kept-save";
import { Pixl } from "../../pixl/rig/pixl";
import { sandbox } from "../../support/command";
import { bundleFor, configOf } from "../../support/handheld";
import { savedFiles } from "../../support/journal";
import { CHROMIUM, ESPRUINO, PIXL, SOCAT } from "../../support/needs";
import { LIVE_CONSOLE, serialBoard } from "../../support/serial-board";
import { phone, soon, stored, usePage } from "../browser";
import { fakeInterfaces, joinInterpreter, joinPixl } from "./bridge";

const SAVE = "[1,[0,6,0,0,0,0],[[4321]]]";
const LEVEL = "src/levels/campaign/05-brackets.txt";

describe.skipIf(!CHROMIUM)("the Install pane", () => {
  const openPage = usePage();

  async function open(settings = {}, options = {}) {
    const tab = await openPage({ before: fakeInterfaces, realTime: true, ...options });
    const { page } = tab;
    await page.$eval("#install-more", (more) => (more.open = true));
    const set = (key, value) => page.selectOption(`#install-form [name="${key}"]`, value);
    for (const [key, value] of Object.entries(settings)) await set(key, value);
    /** Presses a button, and returns the sentence with which its job ends. */
    const run = async (job) => {
      await page.click(`#install-${job}`);
      await page.waitForSelector("#install-notice:not(:empty)");
      return page.textContent("#install-notice");
    };
    return { ...tab, set, run, diagram: () => page.getAttribute("#install-diagram svg", "aria-label") };
  }

  test("the diagram, the checks and the advice follow the choice, on a phone, and the choice is kept", async () => {
    const { page, set, diagram, text, reload } = await open({}, phone(320, 640));
    expect(await diagram()).toMatch(/SCL to D22, SDA to D21.*up to D32.*common to GND/);
    await set("controls", "joystick");
    await set("pins.sda", "D16");
    expect(await diagram()).toMatch(/SDA to D16.*VRx to D34.*SW to D27\.$/);
    expect(await text("#install-advice")).toMatch(/pins.sda: D16 .*PSRAM/);

    await page.check("#install-levels");
    await reload();
    expect([await diagram(), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      expect.stringMatching(/SCL to D22, SDA to D16/),
      320,
    ]);
    expect(await page.isChecked("#install-levels")).toBe(true);
    await set("controls", "pad");
    await set("board", "heltec-wifi-kit-32");
    expect(await diagram()).toMatch(/^Heltec WiFi Kit 32. Switches: up to D18/);
  });

  test("a wrong pin is blamed on the field that was touched, beside it, and the rest of the form goes on", async () => {
    const { page, set, diagram, text, reload } = await open({ "pins.scl": "D18" });
    await set("pins.sda", "D18");
    await set("controls", "joystick");
    await reload();
    const wrong = "label:has([aria-invalid])";
    expect([await text(`${wrong} span`), await text(`${wrong} + p`)]).toEqual([
      "sda",
      "pins.sda: D18 is already pins.scl",
    ]);
    expect([await page.isDisabled("#install-go"), await page.isDisabled("#install-bundle")]).toEqual([
      true,
      true,
    ]);
    expect(await page.isVisible('[name="pins.stickX"]')).toBe(true);
    await set("pins.scl", "D21");
    expect([await diagram(), await page.isDisabled("#install-go")]).toEqual([
      expect.stringMatching(/SCL to D21, SDA to D18.*VRx/),
      false,
    ]);
  });

  test("another board keeps each choice that fits it, names the rest, and gives those back", async () => {
    const choices = {
      display: "sh1106",
      bus: "spi",
      controls: "corners",
      "pins.buzzer": "D4",
      "pins.up": "D26",
    };
    const { set, diagram, text } = await open(choices);
    const before = await diagram();
    await set("board", "esp32c3");
    expect(await diagram()).toMatch(/^ESP32-C3. SH1106: .*SCK.*RES to 3V3, CS to GND.*\+ to D4/);
    expect(await text("#install-remark")).toBe("Left out, as unfit for the ESP32-C3: pins.up D26.");
    for (const board of ["pixl", "esp32"]) await set("board", board);
    expect(await diagram()).toBe(before);
  });

  test("Stop frees the pane while the compiler's download stalls", async () => {
    const { page, text } = await open();
    await page.route(/compiler\.js/, () => {});
    await page.click("#install-bundle");
    await page.waitForSelector("#install-log :text('Downloading')");
    await page.click("#install-stop");
    expect([await text("#install-notice"), await page.isEnabled("#install-go")]).toEqual(["Stopped.", true]);
  });

  test("a copy goes back on the page with no board, and what it replaces is kept, readable or not", async () => {
    const kept = { "save-esp32": '{"version":99}', "save-copy/2026-01-02T03:04:05.000Z": formatBackup(SAVE) };
    const tab = await open({}, { kept });
    const { page, choose, download } = tab;
    const putBack = async (list) => {
      await page.click(`${list} li:first-child :text('→ this page')`);
      await page.waitForSelector("#install-notice:has-text('has that save')");
    };
    await putBack("#install-copies");
    expect(saveIn(await stored(tab, "save-esp32"))).toBe(SAVE);
    expect(String(await download("#install-copies li:has-text('could not read') button"))).toBe(
      '{"version":99}',
    );
    await choose("#install-open", "other.json", formatBackup("[2,[0,1],[]]"));
    await putBack("#install-opened");
    expect(String(await download("#install-copies li:has-text('From this page, ') :text('Download')"))).toBe(
      formatBackup(SAVE),
    );
  });

  test("the config and the bundle that it gives are the command's, byte for byte", async () => {
    const settings = {
      board: "esp32c3",
      display: "sh1106",
      bus: "spi",
      controls: "corners",
      "pins.buzzer": "D20",
    };
    const { download } = await open(settings, { realCompiler: true });
    const config = resolveConfig(parseConfig(await download("#install-config"), "config"));
    expect(config).toEqual(configOf(settings));
    expect(String(await download("#install-bundle"))).toBe(await bundleFor(config));
  });

  test("a browser without the interfaces is told which have them", async () => {
    const before = () => ["serial", "bluetooth"].forEach((name) => delete Navigator.prototype[name]);
    const { page, set, text } = await open({}, { before });
    expect([await text("#install-lack"), await page.isDisabled("#install-go")]).toEqual([
      expect.stringMatching(/no Web Serial.*Chrome, Edge/),
      true,
    ]);
    await set("board", "pixl");
    expect(await text("#install-lack")).toMatch(/no Web Bluetooth.*Android/);
  });

  test.each(["serial", "bluetooth"])("a refused chooser for %s is explained", async (way) => {
    const { page, run } = await open();
    await page.selectOption("#install-way", way);
    await page.evaluate(() => (window.cable.refusal = "NotFoundError"));
    expect(await run("go")).toMatch(/No board was chosen/);
    await page.evaluate(() => (window.cable.refusal = "SecurityError"));
    expect(await run("go")).toMatch(/would not show its list/);
  });

  test("each kind of board and display gets its own wires, and no choice that it cannot have", async () => {
    const { page, set, diagram, text } = await open({ bus: "i2c", display: "st7789", size: "240x135" });
    await set("display", "ili9341");
    await set("controls", "touch");
    expect(await page.locator('[name="size"] option').allTextContents()).toEqual(["320 × 240"]);
    expect(await diagram()).toMatch(/ILI9341: .*SCK.*BLK.* Touch: T_CLK to D25.*T_IRQ to D36/);
    await set("controls", "two-buttons");
    for (const board of ["t-display", "cyd", "cyd-2usb"]) {
      await set("board", board);
      expect([await text("#install-notes"), await page.isEnabled("#install-go")], board).toEqual([
        expect.stringMatching(/^There is nothing to wire/),
        true,
      ]);
    }
    await set("board", "pico");
    expect([await diagram(), await text("#install-setup")]).toEqual([
      expect.stringMatching(/^Raspberry Pi Pico. ILI9341: .*SCK to D2.*RES to D8/),
      expect.stringMatching(/^No release of Espruino/),
    ]);
  });

  test("the modes that are ticked and the painted mazes are the bundle's, and can be tried first", async () => {
    const { page, choose, download, reload, run, text, status } = await open();
    const tick = (mode, isTicked) => page.setChecked(`[name=modes][value=${mode}]`, isTicked);
    for (const mode of MODES) await tick(mode, false);
    expect([await text("#install-no-modes"), await page.isEnabled("#install-go")]).toEqual([
      "Tick at least one.",
      false,
    ]);
    await tick("campaign", true);
    await choose("#open-level", "mazes.txt", readFileSync(LEVEL));
    await page.check("#install-levels");
    await soon(() => text("#levels")).toBe("Maze 1");
    expect(await run("bundle")).toMatch(/No mode that is ticked plays your mazes/);

    await tick("campaign", false);
    await tick("rush", true);
    await reload();
    const config = resolveConfig(parseConfig(await download("#install-config"), "config"));
    expect(config.modes).toEqual(["rush"]);
    expect(String(await download("#install-bundle"))).toBe(
      await bundleFor({ ...config, mazes: packPath(LEVEL) }),
    );
    await page.click("#install-try");
    expect([await text("#notice"), (await status()).screen]).toEqual([
      expect.stringMatching(/as it would be/),
      "title",
    ]);
  });

  /** A board with its maker's demo, on a clock that runs fast through the waits for an answer. */
  async function openBlank(settings, banner) {
    const tab = await open(settings);
    await tab.page.evaluate((banner) => {
      window.cable.haste = 30;
      window.cable.demo = async () => window.cable.hear(banner);
      // The flasher is on another host.
      addEventListener("click", (event) => event.target.matches("a") && event.preventDefault());
    }, banner);
    await tab.page.click("#install-go");
    await tab.page.waitForSelector("#blank.waiting");
    return { ...tab, tell: (event) => tab.page.evaluate((type) => dispatchEvent(new Event(type)), event) };
  }

  test("a board with no Espruino gets the flasher and the command for its chip, with the port free", async () => {
    const { page, text, tell } = await openBlank({}, "ESP-ROM:esp32s3-20210327 <b>\r\n");
    const isOpen = () => page.evaluate(() => window.cable.isOpen());
    expect([
      await page.getAttribute("#blank-flasher", "href"),
      await text("#blank-build"),
      await isOpen(),
    ]).toEqual(["https://www.espruino.com/Espressif+Flash", "ESP32-S3", false]);
    expect(await text("#blank code")).toMatch(
      /^esptool --chip esp32s3 --port PORT .* 0x10000 espruino-esp32s3.bin$/,
    );

    // Back for a look at the steps, and off to the flasher again.
    await page.click("#blank-flasher");
    await page.evaluate(() => (window.cable.haste = 0));
    await tell("focus");
    await soon(isOpen).toBe(true);
    await tell("blur");
    await page.waitForSelector("#blank.waiting");
    expect(await isOpen()).toBe(false);

    await page.click("#install-stop");
    expect([await text("#install-notice"), await page.isVisible("#blank")]).toEqual(["Stopped.", false]);
  });

  describe.skipIf(!ESPRUINO || !SOCAT)("with the real interpreter", LIVE_CONSOLE, () => {
    test("by Web Serial it asks before it replaces a program, survives a lost cable, and installs a painted level", async () => {
      const board = await serialBoard(sandbox(), {
        files: { ".bootcde": "var mine=1", ...savedFiles(SAVE) },
      });
      const { page, run, choose, text, download } = await open({ "pins.up": "D4" });
      await joinInterpreter(page, board);
      await choose("#open-level", "level.txt", readFileSync(LEVEL));
      await page.check("#install-levels");

      page.once("dialog", (dialog) => dialog.dismiss());
      expect([await run("go"), board.storage().read(".bootcde")]).toEqual([
        "Nothing was changed.",
        "var mine=1",
      ]);

      page.on("dialog", (dialog) => dialog.accept());
      const cut = run("go");
      await page.waitForFunction(() => document.querySelector("#install-progress").value > 0.1);
      await page.evaluate(() => window.cable.pull());
      expect(await cut).toMatch(/connection was lost at \d+% of the upload. The records are safe/);

      expect(await run("go")).toMatch(/^Installed/);
      expect(await text("#install-log")).toMatch(
        /Keeping the records.*Sending the game.*checksum \w+ read back/,
      );
      expect(board.storage().read(".bootcde")).toBe(
        await bundleFor(configOf({ "pins.up": "D4" }), packPath(LEVEL)),
      );
      expect(await board.ask('snake.setting("speed")')).toBe(6);
      expect(String(await download("#install-copies :text('Download')"))).toBe(formatBackup(SAVE));
      expect(await page.evaluate(() => window.cable.signals)).toEqual([
        { dataTerminalReady: true, requestToSend: true },
        { requestToSend: false },
        { dataTerminalReady: false },
      ]);
    });

    test("a T-Display with its maker's demo is installed on when its owner is back from the flasher", async () => {
      const board = await serialBoard(sandbox());
      const { page, text, tell } = await openBlank(
        { board: "t-display" },
        "ets Jun  8 2016 00:22:57\r\nStart\r\n",
      );
      expect([await text("#blank-notes"), await text("#blank-build")]).toEqual([
        expect.stringMatching(/LilyGO's demo/),
        "ESP32",
      ]);
      await page.click("#blank-on");
      await soon(() => text("#blank-status")).toMatch(/does not answer yet/);
      await page.click("#blank-flasher");
      await page.evaluate(() => (window.cable.isTaken = true));
      await tell("focus");
      await soon(() => text("#blank-status")).toMatch(/close its tab/);

      await joinInterpreter(page, board);
      await page.evaluate(() => Object.assign(window.cable, { isTaken: false, haste: 1, demo: undefined }));
      await tell("focus");
      await page.waitForSelector("#install-notice:not(:empty)");
      expect([await text("#install-log"), await page.isVisible("#blank")]).toEqual([
        expect.stringMatching(/Sending the game/),
        false,
      ]);
      expect(board.storage().read(".bootcde")).toBe(await bundleFor(configOf({ board: "t-display" })));
    });

    test("Check does not pass a board on which no control answered", async () => {
      const { page, run } = await open({ board: "pixl" });
      await joinInterpreter(page, await serialBoard(sandbox()));
      const check = run("check");
      await page.waitForSelector("#install-log :text('press each one')");
      await page.evaluate(() => window.cable.skip(20_000));
      expect(await check).toMatch(/no control answered/);
    });

    test("by Web Bluetooth it restores a file, backs up, checks the board, and notices a lost link", async () => {
      const board = await serialBoard(sandbox());
      const { page, run, choose, download, text } = await open({ board: "pixl" });
      await joinInterpreter(page, board);
      await choose("#install-open", "<i>.json", formatBackup("[]"));
      await soon(() => text("#install-notice")).toMatch(/^<i>.json: .* not a save/);
      await choose("#install-open", "mine.json", formatBackup(SAVE));
      expect(await run("opened :text('→ board')")).toMatch(/^Restored/);
      expect(String(await download("#install-backup"))).toBe(formatBackup(SAVE));
      expect(await page.evaluate(() => window.cable.choosers)).toBe(1);

      const check = run("check");
      await page.waitForSelector("#install-log :text('press each one')");
      await page.evaluate(() => window.cable.pull());
      expect(await check).toMatch(/Pixl.js 1a2b: the connection was lost/);
    });
  });

  describe.skipIf(!PIXL)("with the Pixl.js's firmware", () => {
    test("one press installs by Bluetooth, in packets of 20 bytes, on the board that answers", async () => {
      const pixl = new Pixl({ hasCable: false }).settle();
      const { page, run } = await open();
      const link = pixl.connect();
      await joinPixl(page, pixl, link);
      await page.selectOption("#install-way", "bluetooth");
      expect(await run("go")).toMatch(/^Installed/);
      expect(pixl.storage().read(".bootcde")).toBe(await bundleFor(configOf({ board: "pixl" })));
      const wasUp = link.isUp();
      link.close();
      expect([wasUp, pixl.wait(300).isAdvertising, pixl.exceptions]).toEqual([true, false, []]);
      expect(await page.inputValue('#install-form [name="board"]')).toBe("pixl");
    });

    test("by Web Serial it finds the speed, and a paused game goes from the page to the board and back", async () => {
      const pixl = Pixl.boot(await bundleFor(configOf({ board: "pixl" })));
      const inHand = pixl.fork().press("action").wait(700).press("action").wait(1000);
      const [paused, expected] = [saveIn(exportSave(inHand.storage())), inHand.ask("snake.status()")];
      const { page, run, status } = await open({}, { kept: { "save-esp32": keptOf(paused) } });
      await joinPixl(page, pixl);
      await page.evaluate(() => (window.cable.baud = 9600));
      expect(await run("send")).toMatch(/^The board has/);
      expect(pixl.fork().ask("snake.status()")).toEqual(expected);

      const further = pixl.press("action").wait(2500).press("action").wait(1000).fork().ask("snake.status()");
      expect(further.steps).toBeGreaterThan(expected.steps);
      expect(await run("fetch")).toMatch(/^This page has/);
      await soon(status).toMatchObject(further);
    });
  });
});
