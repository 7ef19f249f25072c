import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Button } from "../../hal/buttons";
import { controlsOn, running } from "../support/controls";
import { ESPRUINO_DOCS } from "../support/needs";

const CYD = { board: "cyd" };

test("a touch is not reported while it is too light to have a place", async () => {
  const { board, presses, wait } = await controlsOn(CYD);
  for (const pressure of [0.05, 0.15]) {
    board.touchScreen.touch(200, 50, pressure);
    wait(1000);
  }
  expect(presses()).toEqual([]);
  board.touchScreen.touch(200, 50);
  wait(10);
  board.touchScreen.touch(200, 50, 0.05);
  wait(100);
  const { x, y } = board.globals.buttons.finger;
  expect([presses(), Math.round(x / 25), Math.round(y / 25)]).toEqual([[Button.Finger], 8, 2]);
});

test("a finger that skips for a moment is one press", async () => {
  const { board, presses, later, wait } = await controlsOn(CYD);
  for (let skips = 0; skips < 5; skips++) {
    board.touchScreen.touch(9, 9);
    wait(33);
    board.touchScreen.lift();
    wait(15);
  }
  wait(50);
  expect([presses(), later()]).toEqual([[Button.Finger], [`release ${Button.Finger}`]]);
});

test("an untouched panel is not polled, and a stray edge on IRQ does not start that", async () => {
  const { board, press, presses, wait } = await controlsOn(CYD);
  press("finger");
  wait(1000);
  board.pins.interrupt(36);
  expect([presses(), board.timers.pending]).toEqual([[Button.Finger], 0]);
});

test.each([
  [{ rotation: 180 }, [3, 2]],
  [{ invertX: true }, [3, 0]],
  [{ invertY: true }, [0, 2]],
])("%o moves the top left corner of the usual panel", async (settings, place) => {
  const { board, touch } = await controlsOn({ ...CYD, ...settings }, CYD);
  touch(0, 0);
  const { x, y } = board.globals.buttons.finger;
  expect([Math.round(x / 106), Math.round(y / 120)]).toEqual(place);
});

test.skipIf(!ESPRUINO_DOCS)("the model answers Espruino's own module for the chip", () => {
  const module = readFileSync(join(ESPRUINO_DOCS, "devices/XPT2046.js"), "utf8");
  const { board, touch, release, wait } = running(
    `var exports; ${module}
    global.seen = [];
    SPI2.setup({ sck: D25, mosi: D32, miso: D39 });
    exports.connect(SPI2, D33, D36, (x, y) => seen.push([x, y].map((raw) => Math.round(raw / 3277)))).listen();`,
    CYD,
  );
  touch(96, 192);
  wait(60);
  release("finger");
  wait(60);
  // In tenths of the range, and then a report that the finger has gone.
  expect(structuredClone(board.globals.seen)).toEqual([
    [3, 8],
    [NaN, NaN],
  ]);
});
