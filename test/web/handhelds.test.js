import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../support/needs";
import { nextStep, phone, usePage } from "./browser";

/** Runs in the page. */
function describeScreen(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const strongest = new Set();
  for (let at = 0; at < data.length; at += 4) {
    const channel = [0, 1, 2].find(
      (one) => data[at + one] > 60 + Math.max(data[at + ((one + 1) % 3)], data[at + ((one + 2) % 3)]),
    );
    strongest.add("rgb"[channel]);
  }
  return { width, height, colours: [...strongest].sort().join("") };
}

describe.skipIf(!CHROMIUM)("colour handhelds on the page", () => {
  const open = usePage();

  test.each([
    ["t-display", 240, 135],
    ["cyd", 320, 240],
  ])(
    "the %s has its own size and colours, and the inspector lists its rectangles",
    async (board, width, height) => {
      const { page, play, text } = await open({ kept: { board } });
      await play(500, "Space", 1500);
      expect(await page.$eval("#screen", describeScreen)).toEqual({ width, height, colours: "bgr" });
      expect(await text("#traffic")).toMatch(/^\d+ bytes on the bus\nx +\d+, y +\d+: \d+ × \d+ pixels/);
    },
  );

  test("two buttons are tapped to turn and held to pause, and a swipe steers the way it points", async () => {
    const tab = await open({ ...phone(390, 844), kept: { board: "t-display" } });
    const { page, pass, screen } = tab;
    const middleOf = async (part) => {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await pass(500);
    await page.tap(".to-right");
    await pass(1000);
    await page.tap(".to-left");
    expect(await nextStep(tab)).toBe("up");

    const middle = await middleOf("#screen");
    await tab.touch("Start", middle);
    await tab.touch("Move", { ...middle, x: middle.x + 60 });
    await tab.touch("End");
    expect(await nextStep(tab)).toBe("right");

    await tab.touch("Start", await middleOf(".to-right"));
    await pass(300);
    expect(await screen()).toBe("play");
    await pass(300);
    expect(await screen()).toBe("pause");
  });

  test.each([
    ["a finger", phone(390, 844), "tap"],
    ["a mouse", {}, "click"],
  ])(
    "a touch screen takes %s where it lands, and a recording of that plays back",
    async (_, options, act) => {
      const tab = await open({ ...options, kept: { board: "cyd" } });
      const { page, pass, click, status, text } = tab;
      await click("#record");
      await pass(500);
      const { width, height } = await page.locator("#screen").boundingBox();
      const touch = (x, y) => page[act]("#screen", { position: { x: x * width, y: y * height } });
      await touch(0.5, 0.5);
      await pass(1000);
      const ways = [];
      for (const way of ["up", "right", "down"]) {
        const column = ((await status()).head[0] + 0.5) / 32;
        await touch(...{ up: [column, 0.05], right: [0.98, 0.5], down: [column, 0.95] }[way]);
        await pass(30);
        await nextStep(tab);
        ways.push(await nextStep(tab));
      }
      expect(ways).toEqual(["up", "right", "down"]);

      await click("#stop");
      await click("#recordings :text('Watch')");
      await pass(5000);
      expect(await text("#notice")).toContain("5 expectations held");
    },
  );
});
