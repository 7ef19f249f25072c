import { describe, expect, test } from "vitest";
import { Timer } from "../../hal/clock";
import { Colour, Light } from "../../hal/display";
import { createMockBoard } from "../../hal/mock/board";
import { assertSamePixels } from "../../hal/mock/pixels";
import { pixelsToText } from "../../hal/virtual/screen";
import { partsOn } from "../support/parts";
import { seeded } from "../support/seeded";

/** 4 x 4, and a font whose one letter, "T", is that too. */
const CROSS = "\x04\x04\x01\x96\x69";
const TEE = ["\x8f\x80", 84, 4, 4];

function onMocks() {
  const board = createMockBoard();
  return {
    ...board,
    timers: board.clock.timers,
    pixels: () => board.display.pixels,
    isLit: () => board.display.level !== Light.Off,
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
  async function createLitAndBlank() {
    const parts = await create();
    parts.display.canvas.clear();
    parts.display.setLight(Light.On);
    return parts;
  }

  test("fills, text and images show; and a picture that was kept comes back", async () => {
    const { display, pixels } = await create();
    const { canvas } = display;
    canvas.fillRect(0, 0, 127, 63);
    display.setLight(Light.On);
    canvas.clear();
    canvas.setFont(...TEE);
    canvas.fillRect(0, 8, 8, 11);
    canvas.setColour(Colour.Background);
    canvas.drawText("\x01T", 1, 8);
    canvas.setColour(Colour.Foreground);
    canvas.drawImage(CROSS, 10, 8);
    const back = display.createBackBuffer();
    back.save();
    canvas.fillRect(0, 0, 127, 63);
    display.show(0, 0, 128, 64);
    back.restore();
    display.show(0, 0, 128, 64);
    expect(corner(pixels(), 0, 7, 15, 4)).toEqual([
      "...............",
      "#####...#.#..#.",
      "######.##..##..",
      "######.##..##..",
    ]);
  });

  test("what is written in the back buffer shows only once it is restored", async () => {
    const { display, pixels } = await createLitAndBlank();
    const back = display.createBackBuffer();
    display.canvas.setFont(...TEE);
    back.draw(() => display.canvas.drawText("T", 9, 7));
    display.show(0, 0, 128, 64);
    expect(pixels().includes(1)).toBe(false);
    back.restore();
    display.show(0, 0, 128, 64);
    expect(corner(pixels(), 8, 7, 5, 2)).toEqual([".###.", "..#.."]);
  });

  test("lines of text can end at one place, and the next text starts at its own", async () => {
    const { display, pixels } = await createLitAndBlank();
    display.canvas.setFont(...TEE);
    display.drawTextBefore("TT\nT", 12, 0);
    display.canvas.drawText("T", 0, 4);
    display.show(0, 0, 128, 64);
    expect(corner(pixels(), 0, 0, 13, 1)).toEqual(["....###.###.."]);
    expect(corner(pixels(), 0, 4, 13, 1)).toEqual(["###.....###.."]);
  });

  test("bits are drawn doubled, over what is there", async () => {
    const { display, pixels } = await createLitAndBlank();
    display.canvas.fillRect(3, 0, 3, 9);
    display.drawDoubled(CROSS.slice(3), 4, 3, 1, 1);
    display.show(0, 0, 128, 64);
    expect(corner(pixels(), 0, 0, 10, 8)).toEqual([
      "...#......",
      ".###...##.",
      ".###...##.",
      "...####...",
      "...####...",
      "...####...",
      "...####...",
      "...#......",
    ]);
  });

  test("a region of any size, anywhere, shows what was drawn in it", async () => {
    const { display, pixels } = await create();
    const model = createMockBoard().display;
    const dice = seeded(1);
    display.setLight(Light.On);
    for (let count = 0; count < 150; count++) {
      const [width, height] = [4 * dice.pick([1, 1, 2, 2, 3, 32]), dice.pick([1, 4, 4, 8, 8, 9, 20])];
      const region = [
        4 * dice.below(33 - width / 4),
        dice.below(65 - height) & (count % 4 ? ~3 : ~0),
        width,
        height,
      ];
      const [x, y] = region;
      for (const each of [display, model]) {
        each.canvas[count % 3 ? "fillRect" : "clearRect"](x, y, x + width - 1, y + height - 1);
        each[width > 8 || height > 8 || (y | height) % 4 ? "show" : "showPatch"](...region);
      }
      assertSamePixels(pixels(), model.pixels, `after ${region}`);
    }
  });

  test("bulk work turns text into bytes and back, and spreads bits through a table", async () => {
    const { bulk } = await create();
    const [plain, looked] = [new Uint8Array(6), new Int32Array(5)];
    bulk.translate(bulk.bytesOf("\xa4"), plain, undefined, 1);
    bulk.translate(bulk.bytesOf("\x21\x02"), looked, [7, -8, 900], 4);
    expect([bulk.textOf(plain), ...looked, bulk.sum(looked)]).toEqual([
      "\x01\0\x01\0\0\x01",
      900,
      -8,
      7,
      900,
      0,
      1799,
    ]);
  });

  test("the display goes off and on", async () => {
    const { display, isLit } = await create();
    expect([Light.Dim, Light.Off, Light.On].map((level) => (display.setLight(level), isLit()))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("each use of a timer replaces its last, and leaves the others", async () => {
    const { clock, timers } = await create();
    const log = [];
    clock.pace(10, { tick: () => log.push("every") });
    clock.after(Timer.Foreground, 25, () => log.push(clock.now()));
    clock.every(Timer.Heartbeat, 1000, () => log.push("second"));
    timers.runUntil(1500);
    clock.after(Timer.Background, 5, () => log.push("cancelled"));
    clock.cancel(Timer.Background);
    clock.cancel(Timer.Heartbeat);
    expect([log, timers.pending]).toEqual([[0.025, "second"], 0]);
  });

  test("a pace does not drift with slow steps, and does not burst after a stall", async () => {
    const { clock, timers } = await create();
    const times = [];
    clock.pace(60, { tick: () => (times.push(timers.now), timers.stall(17)) });
    timers.runUntil(60_020);
    expect([times.length, times.at(-1)]).toEqual([1000, 60_000]);
    timers.stall(500);
    timers.runUntil(60_600);
    expect(times.slice(1000)).toEqual([60_520, 60_580]);
  });

  test("a task that keeps throwing is stopped", async () => {
    const { clock, timers } = await create();
    clock.pace(60, {
      tick() {
        throw new Error("bug");
      },
    });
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
  const { canvas } = display;
  expect(() => canvas.fillRect(120, 0, 128, 0)).toThrow(/pixel \(128, 0\) is out of bounds\n\.{120}#/);
  expect(() => canvas.drawImage(CROSS, 126, 0)).toThrow("out of bounds");
  expect(() => display.show(2, 0, 4, 4)).toThrow("cannot be shown");
  canvas.setFont(...TEE);
  expect(() => canvas.drawText("U", 0, 0)).toThrow("lacks a letter");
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
