import { describe, expect, test, vi } from "vitest";
import { MockStore } from "../../hal/mock/store";
import { parseModes } from "../../targets/edition/modes";
import { tooLarge } from "../../targets/edition/too-large";
import { mockGame } from "../support/mock-game";
import { SCENES } from "../support/scenes";

describe("an edition", () => {
  test("offers only its own modes in the menu", () => {
    const game = mockGame({ modes: ["campaign", "rush"] }).press("up", "down");
    const ids = [1, 2, 3].map(() => game.press("right").handle.setting("mode"));
    expect(ids).toEqual([6, 1, 6]);
  });

  test("keeps the records and the paused game of a mode that it lacks", () => {
    const store = Object.assign(new MockStore(), { text: "[2,[0,3],[[5],[1240]]]" });
    const paused = mockGame({ store, seed: 1, mode: "campaign" })
      .press("action")
      .step(4)
      .press("action")
      .settle();

    const small = mockGame({ store, seed: 1, modes: ["classic"] });
    expect(small.status().screen).toBe("title");
    small.press("action").step(2).press("action").settle().press("action").until("over");

    const again = mockGame({ store });
    expect([again.status(), again.handle.map]).toEqual([paused.status(), paused.handle.map]);
    expect(again.parts.profile.record(1, 0)).toBe(1240);
  });

  test("is named by a list as people type it", () => {
    expect(parseModes(" Rush, blockade;classic ", Error)).toEqual([
      "classic",
      "blockade-1p",
      "blockade-2p",
      "rush",
    ]);
    expect(() => parseModes("clasic", Error)).toThrow(/"clasic" is not a mode.*classic/);
  });

  test("that is too large says what each part takes, and what to leave out", async () => {
    const bytes = { classic: 600, campaign: 1500, demo: 400 };
    const sizeOf = async ({ modes, ownModes }) =>
      modes.reduce((sum, mode) => sum + (bytes[mode] ?? 100), 20_000) +
      (modes.some((mode) => mode.startsWith("blockade")) ? 2600 : 0) +
      (ownModes.length ? 900 : 0);
    const modes = ["classic", "campaign", "blockade-1p", "blockade-2p", "demo"];
    const { message } = await tooLarge("Pixl.js", 25_000, { modes, ownModes: ["campaign"] }, sizeOf);
    expect(message).toMatch(/26200 bytes.*2800 {2}blockade.*900 {2}your levels.*--modes classic,campaign;/s);
  });
});

describe("on a panel of another size", () => {
  // The mock throws at any drawing or showing outside its panel.
  test.each(Object.keys(SCENES))("the %s screen draws", (name) => {
    const game = SCENES[name]({ size: [192, 96] });
    game.checkRepaint();
    expect([game.display.pixels.length, game.display.pixels.includes(1)]).toEqual([192 * 96, true]);
  });

  test("the game lies in the middle, pixel for pixel", () => {
    const [small, large] = [[], [192, 96]].map((size) => SCENES.maze({ size }).display.pixels);
    expect(small.map((_, at) => large[(16 + (at >> 7)) * 192 + 32 + (at % 128)])).toEqual(small);
  });
});

test("a menu with more rows than fit scrolls to its cursor", () => {
  const { parts, display } = mockGame();
  const rows = Array.from({ length: 12 }, (_, index) => ({ label: `ROW ${index}`, value: "", count: 0 }));
  const drawText = vi.spyOn(display.canvas, "drawText");
  const shownAt = (cursor) => {
    drawText.mockClear();
    parts.view.menu.draw({ rows, cursor, hint: "", level: parts.levels.mazes()[0] });
    const shown = drawText.mock.calls.flatMap(([text]) => (text ? Number(text.slice(4)) : []));
    return [Math.min(...shown), Math.max(...shown)];
  };
  expect([0, 7, 8, 11, 6, 2].map(shownAt).join(" ")).toBe("0,7 0,7 1,8 4,11 4,11 2,9");
});
