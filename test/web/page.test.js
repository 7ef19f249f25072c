import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { expectRefusal, sandbox } from "../support/command";
import { CHROMIUM } from "../support/needs";
import { DESKTOP, isInView, phone, soon, STATIC, usePage } from "./browser";

describe.skipIf(!CHROMIUM)("the page", () => {
  const open = usePage();

  test("is served on the loopback address, and plays in real time", async () => {
    const box = sandbox();
    const server = box.start(["web", "--port", "0"]);
    onTestFinished(() => void server.child.kill());
    const [url, port] = await vi.waitFor(
      () => [.../http:\/\/127\.0\.0\.1:(\d+)\//.exec(server.stdout)],
      120_000,
    );
    expect((await fetch(`${url}../package.json`)).status).toBe(404);
    expectRefusal(await box.run("web", "--port", port), /is in use/);

    const { play, screen } = await open({ url, realTime: true });
    await play("Space", "ArrowUp");
    await soon(screen).toBe("over");
  });

  test("plays from a file, with no host, and compiles there too", async () => {
    const { page, play, screen } = await open({ url: STATIC, realCompiler: true });
    await play("Space", "ArrowUp", 3000);
    expect(await screen()).toBe("over");
    await page.selectOption("#board", "pixl");
    await play("Space");
    expect([await screen(), await page.isVisible(".three")]).toEqual(["play", true]);
  });

  test("downloads its compiler only for a new edition, and a stalled or failed download loses nothing", async () => {
    const { page, play, status, reload, text } = await open();
    await play("Space", 500);
    const paused = { ...(await status()), screen: "pause" };
    let answer = () => {};
    let downloads = 0;
    await page.route(/compiler\.js/, (route) => (downloads++, answer(route)));

    await page.selectOption("#board", "pixl");
    await page.waitForSelector("#building :text('Downloading the compiler')");
    await page.click("#stop-building");
    expect([await status(), await page.inputValue("#board")]).toEqual([paused, "esp32"]);
    answer = (route) => route.abort();
    await page.selectOption("#board", "pixl");
    expect([await text("#notice"), await status()]).toEqual([expect.stringMatching(/did not load/), paused]);

    answer = (route) => route.continue();
    await page.selectOption("#board", "pixl");
    expect(await text("#notice")).toMatch(/^Your game waits/);
    await reload();
    expect([await page.isVisible(".three"), (await status()).screen, downloads]).toEqual([true, "title", 3]);
  });

  test.each([
    ["a desktop", { viewport: { ...DESKTOP.viewport, height: 720 } }],
    ["a phone", phone(390, 844)],
    ["a phone on its side", phone(844, 390)],
    ["a small phone", phone(320, 568)],
    ["a small phone on its side", phone(568, 320)],
  ])("on %s each handheld is whole, in view and crisp, and its Action starts a game", async (_, options) => {
    const { page, pass, screen } = await open({ ...options, panes: "#inspector" });
    for (const [board, rival, action] of [
      ["esp32", true, ".action"],
      ["pixl", undefined, ".three"],
      ["t-display", undefined, ".to-right"],
      ["cyd", undefined, ".action"],
    ]) {
      await page.selectOption("#board", board);
      await pass();
      if (rival) await page.check("#rival");
      await pass();
      await page.evaluate("scrollTo(0, 0)");
      await soon(() => pass().then(() => page.$eval("#display", ({ style }) => style.width))).not.toBe("");
      const faults = () =>
        page.evaluate(() => {
          window.pass(0);
          const boxes = (selector) =>
            [...document.querySelectorAll(selector)]
              .map((part) => Object.assign(part.getBoundingClientRect(), { name: part.ariaLabel }))
              .filter(({ width }) => width > 0);
          const isIn = (a, b) =>
            a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
          const overlap = (a, b) =>
            a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
          const [[body], [glass], parts] = ["#handheld", "#screen", "#screen, #handheld button"].map(boxes);
          const { width, height } = visualViewport;
          const canvas = document.querySelector("#screen");
          return [
            ...parts.filter((part) => !isIn(part, body)).map(({ name }) => `${name} sticks out`),
            ...parts
              .filter((a) => parts.some((b) => a !== b && overlap(a, b)))
              .map(({ name }) => `${name} overlaps`),
            ...parts.filter(({ width }) => width < 44).map(({ name }) => `${name} is too small`),
            !isIn(body, new DOMRect(0, 0, width, height)) && "out of view",
            document.documentElement.scrollWidth > screen.width && "scrolls sideways",
            glass.width < 240 && `${glass.width} wide`,
            !canvas.matches(".smooth") &&
              Math.round(glass.width * devicePixelRatio) % canvas.width &&
              "not crisp",
          ].filter(Boolean);
        });
      await soon(faults).toEqual([]);
      await (options.hasTouch ? page.tap(action) : page.click(action));
      await pass(500);
      expect(await screen()).toBe("play");
    }
  });

  test("shows the tile map and each step's bytes, steps singly, and says that the board is held", async () => {
    const { page, click, pass, text, status } = await open();
    await click("#freeze");
    await click(".action");
    await pass(1000);
    expect([await text("#sign"), (await status()).steps]).toEqual(["Held by the inspector", 0]);
    while ((await status()).steps < 2) await click("#step");
    expect(await text("#traffic")).toMatch(/^\d+ bytes on the bus\npage \d, x +\d+:( \w\w)+/);
    const strongest = (point) =>
      page.$eval(
        "#map",
        (map, [x, y]) => {
          const colour = [...map.getContext("2d").getImageData(10 * x + 2, 10 * y + 6, 1, 1).data].slice(
            0,
            3,
          );
          return "rgb"[colour.indexOf(Math.max(...colour))];
        },
        point,
      );
    const { head, food, steps } = await status();
    expect([await strongest([0, 0]), await strongest(food), await strongest(head)]).toEqual(["b", "r", "g"]);

    await click("#resume");
    await pass(400);
    expect([steps, await text("#sign"), (await status()).steps > 2]).toEqual([2, "", true]);
  });

  test("on a phone on its side, Step is in sight of the screen", async () => {
    const { page, click, play, status } = await open(phone(844, 390));
    await play("Space", 1000);
    await click("#step");
    for (const part of ["#screen", "#step-beside"]) expect(await isInView(page, part), part).toBe(true);
    const { steps } = await status();
    await page.dblclick("#step-beside");
    expect((await status()).steps).toBe(steps + 2);
  });

  test("survives an unplugged display and a power cut", async () => {
    const { click, play, text, screen, picture } = await open();
    await play("Space", 300);
    await click("#plug");
    await play(2000);
    expect([await screen(), await text("#sign")]).toEqual(["pause", "The display is unplugged"]);
    expect(await picture()).not.toContain("#");
    expect(await text("#console")).toContain("does not answer");
    for (const button of ["#plug", "#power"]) await click(button);
    await play(500);
    expect([await screen(), await picture()]).toEqual(["pause", expect.stringContaining("#")]);
  });

  test.each(["esp32", "pixl"])("says when the %s dozes and sleeps", async (board) => {
    const { play, text } = await open({ kept: { board } });
    await play("Space", "Space", 65_000);
    expect(await text("#sign")).toBe("Dozing: any button wakes it");
    await play(30_000);
    expect(await text("#sign")).toBe("Asleep: any button wakes it");
    await play("Space", 100);
    expect(await text("#sign")).toBe("");
  });

  test.each(["its own levels", "painted levels"])(
    "with %s, an exception gives the TypeScript file and line",
    async (levels) => {
      const { page, click, play, text } = await open();
      if (levels === "painted levels") await click("#try-level");
      await play("Space", 300);
      await page.evaluate(() => {
        const { stringify } = JSON;
        JSON.stringify = (value) => {
          if (!new Error().stack.split("\n")[2].includes(".bootcde")) return stringify(value);
          throw new RangeError("<b>on purpose");
        };
      });
      await play("Space", 1000);
      const [, file, line] = /^RangeError: <b>on purpose\n {2}at (.*):(\d+)/.exec(await text("#notice"));
      expect(readFileSync(file, "utf8").split("\n")[line - 1]).toContain("JSON.stringify");
      expect(await text("#sign")).toBe("The firmware has stopped");
    },
  );
});
