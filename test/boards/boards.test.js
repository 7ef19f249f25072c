import { describe, expect, test } from "vitest";
import { answersAs, boardAnswering, BOARDS } from "../../targets/boards";
import { warningsOf } from "../../targets/formats/advice";
import { resolveConfig } from "../../targets/formats/config";
import { formatConfig, parseConfig } from "../../targets/formats/config-file";
import { PIN_KEYS } from "../../targets/formats/pins";
import { SETTINGS, takes } from "../../targets/formats/settings";
import { takesRival, withRival } from "../../targets/simulator/rival";
import { configOf } from "../support/handheld";

const choicesOf = (board, key) =>
  takes(BOARDS[board], key) ? SETTINGS[key].choices.map((choice) => ({ [key]: choice })) : [{}];

describe.each(Object.keys(BOARDS))("%s", (board) => {
  const wirings = choicesOf(board, "bus")
    .flatMap((bus) => choicesOf(board, "controls").map((controls) => ({ board, ...bus, ...controls })))
    .filter(({ controls }) => controls !== "joystick" || BOARDS[board].analogPins.length > 0)
    .filter(({ controls, bus }) => controls !== "touch" || bus === "spi");

  test.each(wirings)(
    "the defaults of %o earn no warning, and share no pin, nor with a second player",
    (settings) => {
      const config = configOf(settings);
      expect(warningsOf(config)).toEqual([]);
      const { wiring } = withRival(config, true);
      const pins = PIN_KEYS.map((key) => wiring[key]).filter((pin) => pin >= 0);
      expect([new Set(pins).size, wiring.rivalRight >= 0]).toEqual([pins.length, takesRival(config)]);
    },
  );

  test.each(wirings)("the file that init writes for %o reads back the same", (settings) => {
    const text = formatConfig(configOf(settings));
    expect(resolveConfig(parseConfig(Buffer.from(text), "a.json"))).toEqual(configOf(settings));
  });
});

test.each(Object.keys(BOARDS).filter((board) => takes(BOARDS[board], "power")))(
  "the default Action of %s can wake it",
  (board) => expect(configOf({ board, power: "battery" }).wiring.battery).toBe(true),
);

test.each([
  ["ESP32", "esp32"],
  ["ESP32_IDF4", "esp32"],
  ["ESP32C3_IDF4", "esp32c3"],
  ["ESP32S3_IDF5", "esp32s3"],
  ["PIXLJS", "pixl"],
  ["PUCKJS", undefined],
])("a board that calls itself %s is %s", (name, board) => expect(boardAnswering(name)).toBe(board));

test("a preset answers as its chip", () => {
  expect(["ESP32", "ESP32C3_IDF4"].map((name) => answersAs("ttgo-lora32", name))).toEqual([true, false]);
});

describe("the boards that need no wire", () => {
  test("a T-Display's upper button turns left, whichever way round it is held", () => {
    const pinsAt = (rotation) => {
      const { left, right } = configOf({ board: "t-display", rotation }).wiring;
      return [left, right];
    };
    expect([pinsAt(0), pinsAt(180)]).toEqual([
      [35, 0],
      [0, 35],
    ]);
  });

  test.each([
    [{ board: "t-display", controls: "touch" }, "has no touch screen"],
    [{ board: "t-display", display: "ssd1306" }, "has its display soldered on"],
    [{ board: "t-display", "pins.buzzer": 4 }, "D4 is wired to the display; D17 would work"],
    [{ board: "t-display", polarity: "3v3" }, "goes to ground"],
    [{ board: "cyd", "pins.buzzer": 26 }, "makes no tone; D27 would work"],
    [{ board: "cyd", controls: "pad" }, "has its own display and touch screen"],
    [{ controls: "touch", display: "sh1106" }, "needs a colour panel"],
    [{ controls: "touch", "pins.touchSck": 18 }, "D18 is already pins.sck"],
  ])("%o is refused", (settings, message) => expect(() => configOf(settings)).toThrow(message));
});
