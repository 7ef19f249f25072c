import { describe, expect, test } from "vitest";
import { CHROMIUM } from "../support/needs";
import { nextStep, phone, usePage } from "./browser";

/** A script that chooses a mode through the console handle, as soon as the firmware has made that. */
const withMode = (
  mode,
) => `Object.defineProperty(Object.prototype, "snake", { configurable: true, set(snake) {
  Object.defineProperty(this, "snake", { value: snake, configurable: true });
  queueMicrotask(() => snake.setting("mode", ${mode}));
} });`;

describe.skipIf(!CHROMIUM)("playing on the page", () => {
  const open = usePage();

  test.each([
    ["AZERTY", ["z", "q", "s", "d"]],
    ["Cyrillic", ["ц", "ф", "ы", "в"]],
  ])("on %s, keys go by position, and the help names them as they are printed", async (_, signs) => {
    const tab = await open();
    await tab.play("Space");
    const ways = [];
    for (const [index, code] of ["KeyW", "KeyA", "KeyS", "KeyD"].entries()) {
      await tab.page.dispatchEvent("body", "keydown", { key: signs[index], code });
      ways.push(await nextStep(tab));
      await nextStep(tab);
    }
    expect(ways).toEqual(["up", "left", "down", "right"]);
    expect(await tab.text("#help")).toContain(signs.join("").toUpperCase());
  });

  test("a held Space pauses once", async () => {
    const { page, play, screen } = await open();
    await play("Space", 300);
    for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("Space").then(() => play(100));
    expect(await screen()).toBe("pause");
  });

  test("a control that was clicked leaves the keys to the game; one reached by Tab, or a text field, keeps them", async () => {
    const { page, click, play, screen } = await open();
    await click("#sound");
    await play("Space");
    expect([await screen(), await page.isChecked("#sound")]).toEqual(["play", true]);
    await page.focus("#board");
    await play("ArrowDown", 300, "Space");
    expect([await screen(), await page.inputValue("#board")]).toEqual(["pause", "esp32"]);

    await page.focus("#board");
    await play("Tab", "Space");
    expect([await screen(), await page.isChecked("#sound")]).toEqual(["pause", false]);
    await page.fill("#name", "My level");
    await play("Space", "w");
    expect([await screen(), await page.inputValue("#name")]).toEqual(["pause", "My level w"]);
    await play("Escape", "Space");
    expect(await screen()).toBe("play");
  });

  test.each([
    ["a Pixl.js", { board: "pixl" }, "AS P1 turns left, right|Enter→ P2 turns left, right"],
    ["an ESP32", {}, "AW P1 turns left, right|↓→ P2 turns left, right|Space pause"],
    [
      "an ESP32 with more buttons",
      { rival: "yes" },
      "←↑↓→WASD P1 steers|NM P2 turns left, right|Space pause",
    ],
  ])("the help gives two players their keys on %s", async (_, kept, help) => {
    const { page, play, screen } = await open({ kept, before: withMode(3) });
    while ((await screen()) !== "play") await play("Space", 100);
    expect((await page.locator("#help li").allTextContents()).join("|")).toBe(help);
  });

  const hat = (position) => [0, 0, 0, 0, 0, 0, 0, 0, 0, position / 3.5 - 1];
  test.each([
    ["a stick", "standard", { axes: [0, 0] }, { axes: [0.2, 1] }, { axes: [-1, 0.3] }],
    ["a standard d-pad", "standard", {}, { pressed: 13 }, { pressed: 14 }],
    ["a hat on one axis", "", { axes: hat(8) }, { axes: hat(4) }, { axes: hat(6) }],
    [
      "a hat on two axes",
      "",
      ...[
        [0, 0],
        [0, 1],
        [-1, 0],
      ].map((xy) => ({ axes: [0, 0, -1, 0, 0, -1, ...xy] })),
    ],
  ])("a gamepad steers by %s", async (_, mapping, rest, down, left) => {
    const tab = await open();
    const hold = (state) =>
      tab.page.evaluate(
        ({ mapping, axes = [], pressed }) => {
          const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === pressed }));
          navigator.getGamepads = () => [null, { mapping, axes, buttons }];
        },
        { mapping, ...state },
      );
    const ways = [];
    for (const state of [{ ...rest, pressed: 0 }, down, left]) {
      await hold(state);
      ways.push(await nextStep(tab));
    }
    expect(ways).toEqual(["right", "down", "left"]);
  });

  test.each([
    ["an ESP32", "esp32", 0],
    ["a Pixl.js", "pixl", 0],
    ["a Pixl.js, for the first of two players", "pixl", 3],
  ])("swipes steer the way they point on %s", async (_, board, mode) => {
    const tab = await open({ ...phone(390, 844), kept: { board }, before: withMode(mode) });
    const box = await tab.page.locator("#screen").boundingBox();
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const swipe = async (way) => {
      const [dx, dy] = { right: [60, 0], down: [0, 60], left: [-60, 0], up: [0, -60] }[way];
      await tab.touch("Start", middle);
      await tab.touch("Move", { x: middle.x + dx, y: middle.y + dy });
      await tab.touch("End");
    };
    while ((await tab.screen()) !== "play") await tab.page.tap("#screen").then(() => tab.pass(100));
    await nextStep(tab);
    // Backward and straight on change nothing. Two swipes in one step are two turns.
    const moves = [
      ["left"],
      ["up"],
      ["up"],
      ["right"],
      ["down"],
      ["right", "down"],
      [],
      [],
      ["left"],
      ["up"],
    ];
    const ways = [];
    for (const swipes of moves) {
      for (const way of swipes) await swipe(way);
      ways.push(await nextStep(tab));
    }
    expect(ways.join(" ")).toBe("right up up right down right down down left up");
  });

  test("makes no sound until asked, and remembers", async () => {
    const before = `window.contexts = 0;
      window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };`;
    const { page, play, reload } = await open({ before });
    await play("Space", "ArrowUp", 3000);
    expect(await page.evaluate("contexts")).toBe(0);
    await page.check("#sound");
    expect(await page.evaluate("contexts")).toBe(1);
    await reload();
    await play("Space");
    expect([await page.isChecked("#sound"), await page.evaluate("contexts")]).toEqual([true, 1]);
  });
});
