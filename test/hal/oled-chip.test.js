import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assertSamePixels } from "../../hal/mock/pixels";
import { OLED_MODELS, OledChip } from "../../hal/virtual/oled-chip";
import { blankPixels } from "../../hal/virtual/screen";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { bundleFor, configOf } from "../support/handheld";
import { DATA } from "../support/needs";

function chipAfter(model, ...writes) {
  const chip = new OledChip(OLED_MODELS[model]);
  for (const hex of writes) chip.i2cWrite([...Buffer.from(hex, "hex")]);
  return chip;
}
const litCells = (chip) => [...chip.pixels()].flatMap((lit, at) => (lit ? [[at % 128, at >> 7]] : []));
const CLEARED = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((page) => [`00b${page}0010`, `40${"00".repeat(132)}`]);

test.skipIf(!DATA)("draws the picture in every trace of a public driver", () => {
  const traces = JSON.parse(readFileSync(join(DATA, "display-traces.json"), "utf8"));
  const picture = blankPixels().map(
    (_, at) => (((at >> 10) * 31 + (at % 128) * 7 + 1) >> ((at >> 7) & 7)) & 1,
  );
  expect(traces.length).toBeGreaterThan(0);
  for (const { driver, chip, init, frame } of traces) {
    // Some drivers turn the picture round.
    const isTurned =
      Buffer.from(init.join(""), "hex").includes(0xa0) && !Buffer.from(init.join(""), "hex").includes(0xa1);
    assertSamePixels(
      chipAfter(chip, ...init, ...frame).pixels(),
      isTurned ? picture.toReversed() : picture,
      driver,
    );
  }
});

test("an SSD1306 is dark until its pump and its display are on, and then shows noise", () => {
  expect(
    [chipAfter("ssd1306", "00af"), chipAfter("ssd1306", "008d14")].map((chip) => chip.brightness()),
  ).toEqual([0, 0]);
  expect(chipAfter("ssd1306", "008d", "0014", "00af").pixels()).toContain(1);
});

test("A1 C8 is upright, A0 C0 is turned, and an SH1106 starts two columns in", () => {
  const dot = (model, turn) => litCells(chipAfter(model, ...CLEARED, `008d14af${turn}`, "80b1800580104001"));
  expect([dot("ssd1306", "a1c8"), dot("ssd1306", "a0c0"), dot("sh1106", "a1c8")]).toEqual([
    [[5, 8]],
    [[122, 55]],
    [[3, 8]],
  ]);
});

test("horizontal addressing goes on to the next page of its window; an SH1106 has none", () => {
  const writes = [...CLEARED, "008d14afa1c8", "00b00410", "002000", "00210405", "002200ff", "40010101"];
  expect(litCells(chipAfter("ssd1306", ...writes))).toEqual([
    [4, 0],
    [5, 0],
    [4, 8],
  ]);
  expect(litCells(chipAfter("sh1106", ...CLEARED, "00afa1c8b0", "002000", "000410", "40010101"))).toEqual([
    [2, 0],
    [3, 0],
    [4, 0],
  ]);
});

test("a controller that has no model of its own is taken for an SSD1306", async () => {
  const config = configOf();
  const newcomer = { ...config, wiring: { ...config.wiring, display: "ssd1315" } };
  const handheld = new Handheld(newcomer, await bundleFor(config), nodeRealm, {}).switchOn();
  expect(handheld.board.panel.pixels()).toContain(1);
});
