import { describe, expect, test } from "vitest";
import { Button } from "../../hal/buttons";
import { Contact, Light } from "../../hal/display";
import { createMockBoard } from "../../hal/mock/board";
import { assertSamePixels } from "../../hal/mock/display";
import { pixelsToText } from "../../hal/virtual/screen";
import { FONT } from "../../src/render/font.baked";
import { SPRITE_SHEET } from "../../src/render/sheet.baked";
import { Sprite } from "../../src/render/sprites";
import { BUTTON } from "../support/mock-game";
import { partsOn } from "../support/parts";

const ART = { sprites: SPRITE_SHEET, font: FONT };

function onMocks() {
  const board = createMockBoard();
  return {
    ...board,
    timers: board.clock.timers,
    pixels: () => board.display.pixels,
    isLit: () => board.display.level !== Light.Off,
    press: (name) => board.buttons.press(BUTTON[name]),
    reboot: () => board,
  };
}

const onVirtual = (wiring) => async () => {
  const handheld = await partsOn(wiring);
  const { panel, timers } = handheld.board;
  return {
    ...handheld.parts(),
    timers,
    pixels: () => panel.pixels(),
    isLit: () => panel.brightness() > 0,
    press: (button) => handheld.apply({ at: timers.now, kind: "press", button }),
    reboot: () => handheld.switchOn().parts(),
  };
};

const corner = (pixels, x, y, width, height) =>
  pixelsToText(pixels)
    .split("\n")
    .slice(y, y + height)
    .map((row) => row.slice(x, x + width));

describe.each([
  ["the mocks", onMocks],
  ["an ESP32 with an SSD1306", onVirtual({})],
  ["an ESP32 with an SH1106 on SPI", onVirtual({ display: "sh1106", bus: "spi" })],
  ["a Pixl.js", onVirtual({ board: "pixl" })],
])("the contracts, on %s", (_, create) => {
  test("a frame clears, then shows fills, text and sprites", async () => {
    const { display, pixels } = await create();
    display.start(ART, () => {});
    display.frame(() => display.fill(0, 0, 128, 64, true), true);
    display.frame(() => {
      display.fill(0, 8, 7, 8, true);
      display.text("T", 1, 8, false);
      display.sprite(Sprite.Crash, 2);
    }, false);
    expect(corner(pixels(), 0, 7, 13, 4)).toEqual([
      ".............",
      "#.....#.#..#.",
      "###.###..##..",
      "###.###..##..",
    ]);
    expect(display.poll()).toBe(Contact.Steady);
  });

  test("a blit of any shape, anywhere, shows what a frame would", async () => {
    const { display, pixels } = await create();
    const model = createMockBoard().display;
    for (const each of [display, model]) {
      each.start(ART, () => {});
      each.frame(() => each.fill(0, 0, 128, 64, true), true);
    }
    for (let cell = -64; cell < 448; cell += 3) {
      const shape = cell < 0 ? 0 : (cell % 7) % 3;
      if ((shape === 1 && cell % 32 === 31) || (shape === 2 && cell >= 416)) continue;
      for (const each of [display, model]) {
        if (shape) each.blitPair(Sprite.HeadPair + (shape - 1) * 5, cell, shape - 1);
        else each.blit(cell < -32 ? Sprite.Digit + 2 : Sprite.Prize, cell);
      }
      assertSamePixels(pixels(), model.pixels, `after cell ${cell}`);
    }
  });

  test("the display goes off and on", async () => {
    const { display, isLit } = await create();
    display.start(ART, () => {});
    display.frame(() => {}, true);
    expect([Light.Dim, Light.Off, Light.On].map((level) => (display.light(level), isLit()))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("each press is reported once", async () => {
    const { buttons, press } = await create();
    const pressed = [];
    buttons.listen((button) => pressed.push(button));
    ["up", "up", "down", "right", "action"].forEach(press);
    expect(pressed).toEqual([Button.Up, Button.Up, Button.Down, Button.Right, Button.Action]);
  });

  test("the screen's timer is one: each use replaces the last", async () => {
    const { clock, timers } = await create();
    const log = [];
    clock.every(
      10,
      clock.paced(() => log.push("every")),
    );
    clock.after(25, () => log.push(clock.now()));
    clock.heartbeat(() => log.push("second"));
    timers.runUntil(1500);
    clock.after(5, () => log.push("cancelled"));
    clock.cancel();
    clock.heartbeat();
    expect([log, timers.pending]).toEqual([[0.025, "second"], 0]);
  });

  test("a pace does not drift with slow steps, and does not burst after a stall", async () => {
    const { clock, timers } = await create();
    const times = [];
    clock.every(
      60,
      clock.paced(() => (times.push(timers.now), timers.stall(17))),
    );
    timers.runUntil(60_020);
    expect([times.length, times.at(-1)]).toEqual([1000, 60_000]);
    timers.stall(500);
    timers.runUntil(60_600);
    expect(times.slice(1000)).toEqual([60_520, 60_580]);
  });

  test("a task that keeps throwing is stopped", async () => {
    const { clock, timers } = await create();
    clock.every(
      60,
      clock.paced(() => {
        throw new Error("bug");
      }),
    );
    let throws = 0;
    for (let tries = 0; tries < 10 && timers.pending; tries++, throws++)
      expect(() => timers.runNext(Infinity)).toThrow("bug");
    expect([throws <= 3, timers.pending]).toEqual([true, 0]);
  });

  test("the store keeps the last text", async () => {
    const { store, reboot } = await create();
    expect(store.load()).toEqual({ text: "", damaged: false });
    expect(["first", "x".repeat(4000), '["a b\\\\"]'].map((text) => store.save(text))).toEqual([
      true,
      true,
      true,
    ]);
    expect(reboot().store.load()).toEqual({ text: '["a b\\\\"]', damaged: false });
  });
});

test("the mock display refuses a pixel out of bounds, and prints the screen", () => {
  const { display } = createMockBoard();
  display.start(ART, () => {});
  expect(() => display.frame(() => display.fill(120, 0, 9, 1, true))).toThrow(
    /pixel \(128, 0\) is out of bounds\n\.{120}#/,
  );
  expect(() => display.blitPair(Sprite.HeadPair, 31, 0)).toThrow("out of bounds");
  expect(() => display.blitPair(Sprite.HeadPair, 0, 1)).toThrow("reach");
  expect(() => display.frame(() => display.text("a", 0, 0, true))).toThrow("lacks a letter");
});

test("the buzzer returns at once, and plays the tune from timers", async () => {
  const { board, parts } = await partsOn({ "pins.buzzer": 4 });
  const tones = [];
  board.onTone = (hertz) => tones.push([Math.round(board.timers.now), hertz]);
  parts().sound.play("AM");
  expect(tones).toEqual([]);
  board.timers.runUntil(1000);
  expect([tones, board.timers.pending]).toEqual([
    [
      [0, 440],
      [60, 880],
      [120, 0],
    ],
    0,
  ]);
});
