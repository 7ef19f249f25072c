import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { translateCached } from "../../targets/compiler/compile";
import { CHROMIUM } from "../support/needs";

export const STATIC = pathToFileURL("dist/web/index.html").href;
export const DESKTOP = { viewport: { width: 1280, height: 1400 } };
export const phone = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
});

/** Any wait may have to outlast a build on a busy machine. */
const PATIENCE_MS = 300_000;

export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 30 });

/** Runs in the page: its frames come only from `pass(ms)`, so no test depends on how busy the machine is. */
function takeOverFrames() {
  const waiting = [];
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.pass = (ms) => {
    const end = now + ms;
    do {
      now = Math.min(end, now + 100);
      for (const callback of waiting.splice(0)) callback(now);
    } while (now < end);
  };
}

/** Runs in the page: its worker hands each job to the same compiler in Node, whose cache all tests share. */
function borrowCompiler() {
  window.Worker = class extends EventTarget {
    postMessage(work, [port]) {
      void window.translate(JSON.stringify(work)).then((bundle) => port.postMessage({ bundle }));
    }
  };
}

/** Runs in the page: waits for a bundle that is being built, and then lets time pass. */
async function passOnceBuilt(ms) {
  while (!document.querySelector("#building").hidden) await new Promise((resolve) => setTimeout(resolve, 10));
  window.pass?.(ms);
}

/** Runs in the page. */
function readPicture(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const sign = (at) => (data[at * 4] > 100 ? "#" : ".") + (at % width === width - 1 ? "\n" : "");
  return Array.from({ length: width * height }, (_, at) => sign(at)).join("");
}

/** One tab, with the ways that tests use it. */
async function openTab(context, url, panes) {
  const page = await context.newPage();
  const pass = (ms = 0) => page.evaluate(passOnceBuilt, ms);
  const openPanes = async () => {
    await page.$$eval(panes, (all) => all.forEach((pane) => (pane.open = true)));
    await pass();
  };
  /** What an element says once the page has drawn again. */
  const text = (selector) => pass().then(() => page.textContent(selector));
  const status = async () => JSON.parse((await text("#status")) || "{}");
  await page.goto(url);
  await openPanes();
  return {
    page,
    pass,
    text,
    status,
    screen: async () => (await status()).screen,
    picture: () => pass().then(() => page.$eval("#screen", readPicture)),
    reload: () => page.reload().then(openPanes),
    click: (selector) => pass().then(() => page.click(selector)),
    /** Presses keys, and lets so many milliseconds pass for each number among them. */
    async play(...moves) {
      await pass();
      for (const move of moves) await (typeof move === "number" ? pass(move) : page.keyboard.press(move));
    },
    async download(button) {
      await pass();
      const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
      return readFileSync(await file.path());
    },
    choose: (input, name, contents) =>
      page.setInputFiles(input, { name, mimeType: "text/plain", buffer: Buffer.from(contents) }),
    /** A finger on the screen, as the browser itself would see it. */
    async touch(type, ...points) {
      this.session ??= await context.newCDPSession(page);
      const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
      await this.session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    },
    another: (address = url) => openTab(context, address, panes),
  };
}

/** Serves dist/web as a plain host might: from a folder, and knowing few types. Returns a way to its address. */
function useStaticHost() {
  const types = { html: "text/html", css: "text/css", js: "text/javascript" };
  const server = createServer(async ({ url }, response) => {
    const [, name, extension] = /^\/snake\/(\w+\.(\w+))/.exec(url) ?? [];
    const contents = await readFile(`dist/web/${name}`).catch(() => undefined);
    response.writeHead(contents ? 200 : 404, {
      "content-type": types[extension] ?? "application/octet-stream",
    });
    response.end(contents);
  });
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => void server.close());
  return () => `http://127.0.0.1:${server.address().port}/snake/index.html`;
}

function storageOf(kept, url) {
  const localStorage = Object.entries(kept).map(([key, value]) => ({ name: `espruino-snake/${key}`, value }));
  return {
    cookies: [],
    origins: localStorage.length > 0 ? [{ origin: new URL(url).origin, localStorage }] : [],
  };
}

/**
 * Starts Chromium for a suite, and returns the way to open the page in a fresh profile. No test may cause an
 * error there, or a request to anywhere else.
 */
export function usePage() {
  let browser;
  const address = useStaticHost();
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
    });
  });
  afterAll(() => browser?.close());

  return async ({
    url = address(),
    before,
    kept = {},
    realTime,
    realCompiler,
    panes = "aside > details",
    ...options
  } = {}) => {
    const context = await browser.newContext({ ...DESKTOP, storageState: storageOf(kept, url), ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (thrown) => faults.push(thrown.error().message));
    context.on("request", (request) => {
      const isOurs = request.url().startsWith(new URL(".", url).href) || /^(blob|data):/.test(request.url());
      if (!isOurs) faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (!realTime) await context.addInitScript(takeOverFrames);
    if (!realCompiler) {
      await context.exposeFunction("translate", (work) => translateCached(...JSON.parse(work)));
      await context.addInitScript(borrowCompiler);
    }
    if (before) await context.addInitScript(before);
    return openTab(context, url, panes);
  };
}

/** The way that the snake's next step goes. */
export async function nextStep({ status, pass }) {
  const before = await status();
  let now = before;
  while (now.steps === before.steps && now.screen === "play") now = await pass(100).then(status);
  const [dx, dy] = now.head.map((place, axis) => place - before.head[axis]);
  return { "1,0": "right", "-1,0": "left", "0,1": "down", "0,-1": "up" }[[dx, dy]];
}

export const stored = ({ page }, key) =>
  page.evaluate((key) => localStorage.getItem(`espruino-snake/${key}`), key);

export const isInView = (page, selector) =>
  page.$eval(selector, (part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height > 0 && top > -1 && bottom < innerHeight + 1;
  });
