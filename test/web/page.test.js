import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { parseLevel } from "../../targets/formats/level-file";
import { expectRefusal, sandbox } from "../support/command";
import { CHROMIUM } from "../support/needs";
import { TOUR } from "../support/replays";

const STATIC = pathToFileURL("dist/web/index.html").href;
const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 30 });

describe.skipIf(!CHROMIUM)("the page", () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    });
  });
  afterAll(() => browser?.close());

  /** Opens it with every pane open. No test may cause an error there, or a request to anywhere else. */
  async function open({ url = STATIC, before, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1400 }, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        request.url().startsWith(new URL(".", url).href) ||
        /^(blob|data):/.test(request.url()) ||
        faults.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    if (before) await page.addInitScript(before);
    const load = async () => {
      await page.goto(url);
      await page.$$eval("details", (panes) => panes.forEach((pane) => (pane.open = true)));
    };
    await load();
    const status = async () => JSON.parse((await page.textContent("#status")) || "{}");
    const screen = async () => (await status()).screen;
    await soon(screen).toBe("title");
    const picture = () =>
      page.$eval("#screen", (canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, 128, 64);
        return Array.from(
          { length: 8192 },
          (_, at) => (data[at * 4] > 100 ? "#" : ".") + (at % 128 === 127 ? "\n" : ""),
        ).join("");
      });
    const download = async (button) =>
      readFileSync(await (await Promise.all([page.waitForEvent("download"), page.click(button)]))[0].path());
    const choose = (input, name, text) =>
      page.setInputFiles(input, { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    return { page, load, status, screen, picture, download, choose };
  }

  test("is served on the loopback address, plays by keyboard, and keeps its save across a reload", async () => {
    const box = sandbox();
    const server = box.start(["web", "--port", "0"]);
    onTestFinished(() => void server.child.kill());
    const [url, port] = await vi.waitFor(
      () => [.../http:\/\/127\.0\.0\.1:(\d+)\//.exec(server.stdout)],
      30_000,
    );
    expect((await fetch(`${url}../package.json`)).status).toBe(404);
    expectRefusal(await box.run("web", "--port", port), /is in use/);

    const { page, load, status, screen, picture } = await open({ url });
    expect(await picture()).toBe(readFileSync("test/game/screens/title.txt", "utf8"));
    for (const key of ["Space", "ArrowUp"]) await page.keyboard.press(key);
    await soon(async () => (await status()).head[1]).toBeLessThan(7);
    await page.keyboard.press("Enter");
    await soon(screen).toBe("pause");
    const paused = await status();
    await load();
    await soon(status).toEqual(paused);
  });

  test.each([
    ["esp32", ".action"],
    ["pixl", ".three"],
  ])("on a phone, the %s fits, is crisp, and plays by touch", async (board, action) => {
    const { page, screen } = await open({
      viewport: { width: 360, height: 700 },
      deviceScaleFactor: 3,
      hasTouch: true,
      isMobile: true,
    });
    await page.selectOption("#board", board);
    await page.tap(action);
    await soon(screen).toBe("play");
    expect(await page.$eval("html", (html) => html.scrollWidth)).toBe(360);
    expect(Math.round((await page.locator("#screen").boundingBox()).width * 3) % 128).toBe(0);
  });

  test("plays by gamepad, and makes no sound until asked", async () => {
    const before = `window.pad = { axes: [0, 0], buttons: [{ pressed: false }] }; navigator.getGamepads = () => [null, pad];
      window.contexts = 0; window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };`;
    const { page, screen, status } = await open({ before });
    await page.evaluate("pad.buttons[0].pressed = true");
    await soon(screen).toBe("play");
    await page.evaluate("pad.axes[1] = 1");
    await soon(screen).toBe("over");
    expect([(await status()).head[1], await page.evaluate("contexts")]).toEqual([12, 0]);
    await page.check("#sound");
    expect(await page.evaluate("contexts")).toBe(1);
  });

  test("shows the tile map and each step's bytes, steps singly, and survives an unplugged display and a power cut", async () => {
    const { page, status, screen, picture } = await open();
    await page.click("#freeze");
    await page.click(".action");
    for (const steps of [1, 2]) {
      await page.click("#step");
      await soon(status).toMatchObject({ steps });
    }
    expect(await page.textContent("#traffic")).toMatch(
      /^30 bytes on the bus\npage 4, x {2}20:( \w\w){8}\npage 4, x {2}28:/,
    );
    const colourAt = ([x, y]) =>
      page.$eval("#map", (map, at) => [...map.getContext("2d").getImageData(...at, 1, 1).data].slice(0, 3), [
        x,
        y,
      ]);
    const strongest = async (point) =>
      ((colour) => "rgb"[colour.indexOf(Math.max(...colour))])(await colourAt(point));
    const { head, food } = await status();
    expect([await strongest([0, 0]), await strongest(food), await strongest(head)]).toEqual(["b", "r", "g"]);

    for (const button of ["#freeze", "#plug"]) await page.click(button);
    await soon(screen).toBe("pause");
    expect([await picture(), await page.textContent("#console")]).toEqual([
      expect.not.stringContaining("#"),
      expect.stringContaining("does not answer"),
    ]);
    for (const button of ["#plug", "#power"]) await page.click(button);
    await soon(picture).toContain("#");
    expect(await screen()).toBe("pause");
  });

  test("a replay gives the picture that run gives, and a failed one says why", async () => {
    const { page, picture, choose } = await open();
    await choose("#open-replay", "tour.replay", TOUR);
    await soon(() => page.textContent("#notice")).toContain("all that it expected was so");
    await soon(picture).toBe((await sandbox({ tour: TOUR }).run("run", "tour")).stdout);
    await choose("#open-replay", "<b>bad.replay", "10 expect score 3");
    await soon(() => page.textContent("#notice")).toBe(
      "<b>bad.replay:1: at 10 ms, expected score 3, but it was 0",
    );
  });

  test("a painted level plays at once, downloads, and goes into a recording that run accepts", async () => {
    const { page, status, screen, download } = await open();
    const name = "<img src=x onerror=alert(1)>";
    const paint = async (brush, x, y) => {
      await page.check(`[name=brush][value="${brush}"]`);
      const { width, height } = await page.locator("#canvas").boundingBox();
      await page.click("#canvas", {
        position: { x: ((x + 0.5) * width) / 32, y: ((y + 0.5) * height) / 14 },
      });
    };
    await paint(1, 7, 7);
    expect([await page.textContent("#verdict"), await page.isDisabled("#try-level")]).toEqual([
      expect.stringContaining("faces a wall"),
      true,
    ]);
    await paint(2, 7, 7);
    await paint(1, 12, 7);
    await page.fill("#name", name);
    await page.click("#try-level");
    await soon(screen).toBe("pause");
    expect([
      (await status()).score > 0,
      await page.textContent("#notice"),
      await page.locator("img").count(),
    ]).toEqual([true, `Playing "${name}".`, 0]);
    const level = parseLevel(await download("#save-level"), "a.txt");
    expect([level.name, level.tiles[7 * 32 + 7], level.tiles[7 * 32 + 12]]).toEqual([name, 2, 1]);

    await page.click("#record");
    await page.click(".action");
    await soon(screen).toBe("pause");
    const box = sandbox();
    writeFileSync(box.path("mine.replay"), await download("#save-replay"));
    expect(readFileSync(box.path("mine.replay"), "utf8")).toMatch(/^campaign ".*expect screen pause/ms);
    expect(await box.run("run", "mine.replay")).toMatchObject({ status: 0, stderr: "" });
  });
});
