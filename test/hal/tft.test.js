import { describe, expect, test } from "vitest";
import { Light } from "../../hal/display";
import { TFT_SIZES } from "../../hal/espruino/tft/chips";
import { link } from "../../targets/compiler/compile";
import { nodeRealm } from "../../targets/node/realm";
import { Handheld } from "../../targets/simulator/handheld";
import { configOf } from "../support/handheld";

const [RED, BLUE, CYAN] = [0xf800, 0x001f, 0x07ff];

const program = await link("test/hal/tft.firmware.js", {});

/** The driver as `settings` describe a module, on a module that `real` describes. */
function driven(settings, real = settings) {
  const code = `var WIRING = ${JSON.stringify(configOf(settings).wiring)};${program}`;
  const { board } = new Handheld(configOf(real), code, nodeRealm).switchOn();
  const { tft } = board.globals;
  const paint = (x, y, width, height, colour) => {
    tft.window(x, y, width, height);
    tft.write({ data: [colour >> 8, colour & 255], count: width * height });
  };
  return { board, panel: board.panel, tft, paint };
}

/** Blue all over, with two red pixels side by side in the top left corner. Gives the pixels that are not blue. */
function marks(settings, real) {
  const { panel, tft, paint } = driven(settings, real);
  paint(0, 0, panel.width, panel.height, BLUE);
  paint(0, 0, 2, 1, RED);
  tft.light(Light.On);
  const found = [];
  panel.pixels().forEach((pixel, at) => pixel !== BLUE && found.push([at, pixel]));
  return found;
}

const UPRIGHT = [
  [0, RED],
  [1, RED],
];

const MODULES = Object.entries(TFT_SIZES).flatMap(([display, sizes]) =>
  sizes.map((size) => ({ display, size })),
);

describe.each(MODULES)("$display at $size", (module) => {
  test.each([
    {},
    { rotation: 180, invert: "yes", shift: "yes", "pins.reset": "none" },
    { mirror: "yes", swapRedBlue: "yes", "pins.cs": "none" },
    { rotation: 180, mirror: "yes" },
  ])("fills its glass, upright and in true colours, with %o", (settings) => {
    expect(marks({ ...module, ...settings })).toEqual(UPRIGHT);
  });
});

test.each([
  [90, [239, 479]],
  [180, [57598, 57599]],
  [270, [57120, 57360]],
])("a rotation of %i turns the picture clockwise", (rotation, places) => {
  const square = { display: "st7789", size: "240x240" };
  expect(marks({ ...square, rotation }, square)).toEqual(places.map((at) => [at, RED]));
});

test("a module that differs shows the fault that its setting names", () => {
  const usual = { display: "st7735", size: "160x80" };
  expect(marks(usual, { ...usual, invert: "yes" })[0]).toEqual([0, CYAN]);
  expect(marks(usual, { ...usual, swapRedBlue: "yes" })[0]).toEqual([2, RED]);
  expect(marks(usual, { ...usual, shift: "yes" }).length).toBeGreaterThan(2 * 160);
});

test("the backlight waits for the first picture, dims and goes off, and the picture is kept", () => {
  const { board, panel, tft, paint } = driven({ display: "ili9341" });
  const levels = [panel.backlight];
  paint(3, 0, 1, 1, RED);
  for (const level of [Light.On, Light.Dim, Light.Off, Light.On]) {
    tft.light(level);
    levels.push(panel.backlight);
  }
  expect([levels, board.panel.pixels()[3]]).toEqual([[0, 1, 0.08, 0, 1], RED]);
});

test("a chip that was reset by a loose wire is set up again when it is next lit", () => {
  const { board, panel, tft, paint } = driven({ display: "st7789", size: "240x135" });
  const windows = [];
  panel.onWindow = (window) => windows.push(window);
  [false, true].forEach((plugged) => board.module.plug(plugged));
  tft.light(Light.On);
  paint(5, 0, 2, 3, RED);
  expect([panel.pixels()[5], windows]).toEqual([RED, [{ x: 5, y: 0, width: 2, height: 3 }]]);
});
