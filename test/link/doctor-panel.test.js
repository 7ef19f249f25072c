import { describe, expect, test } from "vitest";
import { link } from "../../targets/compiler/compile";
import { readingsOf, touchFaults } from "../../targets/link/doctor-panel";
import { controlsOn, running } from "../support/controls";
import { configOf } from "../support/handheld";

const choose = (key, value) => `${key}=${value}`;
const settingsIn = (text) =>
  Object.fromEntries(Array.from(text.matchAll(/(\w+)=([\w-]+)/g), (match) => match.slice(1)));

/** The pattern that is built for `settings`, on a panel that is as `real` says. */
async function patternOn(settings, real) {
  const program = await link("targets/tools/doctor-colour.ts", { WIRING: configOf(settings).wiring });
  return running(program, real);
}

const [RED, WHITE] = [0xf800, 0xffff];

/** What an owner would say of a panel, given how the right pattern looks. */
function signOf({ width, height }, seen, right) {
  const last = width - 1;
  const moved = (from) =>
    seen.every((pixel, at) => pixel === right[from(at % width, Math.floor(at / width))]);
  if (seen[2 * width + 2] === WHITE && seen[0] === 0) return "Black on white";
  if (moved((x, y) => y * width + last - x)) return "Backward";
  if (moved((x, y) => (height - 1 - y) * width + last - x)) return "Upside down";
  if (width === height && moved((x, y) => x * width + last - y)) return "The arrow points left";
  if (width === height && moved((x, y) => (last - x) * width + y)) return "The arrow points right";
  if (seen[right.indexOf(RED)] === 0x001f) return "RED is blue";
  return seen[0] !== WHITE || seen.at(-1) !== WHITE ? "Noise along an edge" : "nothing that is listed";
}

describe("doctor's pattern for colour panels", () => {
  test.each([
    [{ board: "t-display" }, { invert: "yes" }],
    [{ board: "t-display" }, { rotation: 180 }],
    [{ board: "cyd" }, { swapRedBlue: "yes" }],
    [{ board: "cyd-2usb" }, { invert: "no" }],
    [{ display: "st7789" }, { mirror: "yes" }],
    [{ display: "st7789" }, { rotation: 90 }],
    [{ display: "st7789", rotation: 90 }, { rotation: 0 }],
    [{ display: "st7735" }, { shift: "yes" }],
    [{ display: "st7735", size: "160x80" }, { shift: "yes" }],
  ])(
    "with %o on a panel that needs %o, what is seen leads to the setting that mends it",
    async (settings, differs) => {
      const real = { ...settings, ...differs };
      const pixelsOf = async (built) => (await patternOn(built, real)).board.panel.pixels();
      const [seen, right] = [await pixelsOf(settings), await pixelsOf(real)];
      const sign = signOf(configOf(settings).wiring, seen, right);
      const reading = readingsOf(configOf(settings), choose).find((each) => each.startsWith(sign)) ?? sign;
      expect(configOf({ ...settings, ...settingsIn(reading) }), reading).toEqual(configOf(real));
    },
  );

  test("a backlight on its pin dims by turns, and one on another pin stays dark", async () => {
    const lightsOf = async (real) => {
      const { board, wait } = await patternOn({ display: "st7789" }, { display: "st7789", ...real });
      return [100, 1500, 1500].map((ms) => (wait(ms), board.panel.brightness()));
    };
    expect([await lightsOf({}), await lightsOf({ "pins.backlight": 4 })]).toEqual([
      [1, 0.08, 1],
      [0, 0, 0],
    ]);
  });
});

describe("doctor's two touches", () => {
  const MOUNTINGS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
    swapAxes: !!(bits & 1),
    invertX: !!(bits & 2),
    invertY: !!(bits & 4),
  }));

  test.each([
    { rotation: 0 },
    { rotation: 0, invertX: true },
    { rotation: 90 },
    { rotation: 180, swapAxes: true, invertY: true },
    { rotation: 270, invertX: true },
  ])("with %o, name the settings for each way in which a panel can lie", async (given) => {
    const settings = { controls: "touch", display: "st7789", ...given };
    for (const mounting of MOUNTINGS) {
      const real = { ...settings, ...mounting };
      const { board, touch, wait } = await controlsOn(settings, real);
      const { finger } = board.globals.buttons;
      const places = [15, 225].map((x) => (touch(x, 30), wait(20), [finger.x, finger.y]));
      const faults = touchFaults(configOf(settings).wiring, places, choose).join();
      expect(configOf({ ...settings, ...settingsIn(faults) }), faults).toEqual(configOf(real));
    }
  });

  test("are no ground for advice if both are in one place", () => {
    const place = [10, 10];
    expect(touchFaults(configOf({ board: "cyd" }).wiring, [place, place], choose)).toEqual([
      expect.stringContaining("cannot be the boxes"),
    ]);
  });
});
