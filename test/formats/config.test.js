import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stickFaults, warningsOf } from "../../targets/formats/advice";
import { resolveConfig } from "../../targets/formats/config";
import { formatConfig, parseConfig } from "../../targets/formats/config-file";
import { configOf } from "../support/handheld";

const CONFIG = formatConfig(configOf({ display: "sh1106", address: "0x3D", "pins.buzzer": 4 }));
const config = (text, flags) => resolveConfig(parseConfig(Buffer.from(text), "a.json"), flags);

describe("configs", () => {
  test("version 1 opens, whole", () => {
    const text = `{"version":1,"board":"esp32","display":"sh1106","bus":"spi","address":"0x78","rotation":180,"polarity":"3v3","resistors":"external","contrast":9,
      "pins":{"sck":14,"mosi":"D13","dc":"GPIO4","cs":null,"reset":"io16","up":34,"down":35,"left":36,"right":39,"action":17,"rivalLeft":32,"rivalRight":33,"buzzer":2}}`;
    expect(config(text).wiring).toMatchObject({
      display: "sh1106",
      bus: "spi",
      address: 0x3c,
      rotation: 180,
      activeHigh: true,
      contrast: 9,
      sda: -1,
      scl: -1,
      sck: 14,
      mosi: 13,
      dc: 4,
      cs: -1,
      reset: 16,
      up: 34,
      down: 35,
      left: 36,
      right: 39,
      action: 17,
      rivalLeft: 32,
      rivalRight: 33,
      buzzer: 2,
    });
  });

  test("the file that the first release wrote means what it meant", () => {
    const wiring = { sda: 21, scl: 22, up: 32, down: 33, left: 25, right: 26, action: 27, contrast: 160 };
    const released = config(readFileSync("test/formats/config-1.json"));
    expect(released.wiring).toMatchObject({ ...wiring, controls: "pad", battery: false, mirrored: false });
    expect(released).toEqual(configOf());
  });

  test("yes and no may be true and false, and pins that the controls lack are ignored", () => {
    const text = '{"controls":"Joystick","swapAxes":true,"invertX":"YES","invertY":false,"pins":{"up":34}}';
    expect(config(text).wiring).toMatchObject({
      swapAxes: true,
      invertX: true,
      invertY: false,
      up: -1,
      stickX: 34,
    });
  });

  test("a fault says which key it is about, for a form", () => {
    expect(() => configOf({ "pins.up": 21 })).toThrow(
      expect.objectContaining({ key: "pins.up", reason: "D21 is already pins.sda; D4 would work" }),
    );
  });

  test("a flag overrides the file, and another board ignores the file's wiring", () => {
    const flag = (key, value) => [{ key, value, where: "flag" }];
    expect(config(CONFIG, flag("display", "ssd1306")).wiring).toMatchObject({
      display: "ssd1306",
      buzzer: 4,
    });
    expect(config(CONFIG, flag("board", "pixl"))).toEqual(configOf({ board: "pixl" }));
  });

  test.each([
    ['{"pins":{"up":21}}', "pins.up: D21 is already pins.sda; D4 would work"],
    ['{"pins":{"sda":"GPIO32","buzzer":4}}', "pins.sda: D32 is already pins.up; D13 would work"],
    ['{"pins":{"left":9}}', "pins.left: D9 is wired to the ESP32's flash memory; D4 would work"],
    ['{"pins":{"scl":35}}', "pins.scl: D35 is input-only; D4 would work"],
    ['{"pins":{"up":34}}', /pins.up: D34 is input-only and has no pull-up.*D4 would work/],
    ['{"pins":{"buzzer":0}}', "Espruino inverts it"],
    ['{"pins":{"up":12}}', "cannot be watched"],
    ['{"pins":{"buzzer":25,"left":4}}', "is a DAC pin"],
    ['{"pins":{"up":24}}', "D24 does not exist"],
    ['{"pins":{"up":"none"}}', '"none" is not a pin'],
    ['{"pins":{"rivalLeft":4}}', "pins.rivalRight: the second player needs both buttons; D13 would work"],
    ['{\n"dislay":"sh1106"}', 'a.json:2: unknown key "dislay"; did you mean "display"?'],
    ['{"sda":4}', 'it belongs inside "pins"'],
    ['{"bus":"spi","BUS":"i2c"}', "given twice"],
    ['{"board":"pixl","rotation":180}', "has its own display"],
    ['{"board":"heltec","pins":{"sda":21}}', "has its display soldered on"],
    ['{"board":"heltec","pins":{"up":21}}', "pins.up: D21 is already pins.vext"],
    ['{"board":"ttgo-lora32","pins":{"up":26}}', "D26 is wired to the LoRa radio"],
    [
      '{"board":"esp32c3","pins":{"up":18}}',
      "D18 carries the USB console, which flashing needs; D7 would work",
    ],
    ['{"board":"esp32c3","pins":{"up":32}}', "D32 does not exist on the ESP32-C3"],
    ['{"board":"esp32s3","pins":{"up":6}}', "D6 cannot be watched"],
    ['{"board":"esp32s3","pins":{"buzzer":42}}', "is above D39"],
    ['{"board":"esp32s3","controls":"joystick"}', "controls: Espruino has no analog input on the ESP32-S3"],
    ['{"controls":"joystick","pins":{"stickX":4}}', "D4 cannot be read by analogRead; D32 would work"],
    ['{"controls":"joystik"}', 'did you mean "joystick"'],
    ['{"power":"battery","pins":{"action":18}}', "pins.action: D18 cannot wake the board"],
    ['{"polarity":"3v3","pins":{"action":0}}', "D0 has the BOOT button, which goes to ground"],
    ['{"mirror":"constructor"}', "use one of: no, yes"],
    ['{"contrast":256}', "from 0 to 255"],
    ['{\n"bus":"spi"\n"rotation":0}', "a.json:3: not valid JSON: comma expected"],
  ])("%s is refused", (text, message) => expect(() => config(text)).toThrow(message));
});

describe("warnings", () => {
  test.each([
    [{ "pins.up": 2 }, "pins.up", /^D2 has an LED.*; D4 is safer$/],
    [{ "pins.sda": 2 }, "pins.sda", /^D2 must be low at reset/],
    [{ "pins.reset": 12 }, "pins.reset", /^D12 stops the ESP32 from starting if/],
    [{ "pins.buzzer": 12 }, "pins.buzzer", /^D12 stops the ESP32 from starting if/],
    [{ "pins.left": 16 }, "pins.left", /^D16 belongs to the PSRAM/],
    [{ "pins.scl": 17 }, "pins.scl", /^D17 belongs to the PSRAM/],
    [{ display: "ssd1309" }, "pins.reset", /stays dark until it is reset.*D4/],
    [{ board: "esp32c3", power: "battery" }, "power", /up to 2v29 refuses deep sleep/],
    [{ board: "esp32s3", power: "battery" }, "resistors", /drops its own pull resistors/],
  ])("%o earns one", (settings, key, text) => {
    expect(warningsOf(configOf(settings))).toEqual([{ key, text: expect.stringMatching(text) }]);
  });

  test.each([
    { "pins.buzzer": 2 },
    { display: "ssd1309", "pins.reset": 4 },
    { board: "lolin32-oled", "pins.buzzer": 16 },
    { board: "esp32s3", power: "battery", resistors: "external" },
  ])("%o earns none", (settings) => expect(warningsOf(configOf(settings))).toEqual([]));

  test("a stick that rests far from its middle is told why", () => {
    const stick = configOf({ controls: "joystick" });
    expect(stickFaults(stick, [0.45, 0.62])).toEqual([]);
    expect(stickFaults(stick, [0.78, 0.01])).toEqual([
      expect.stringMatching(/^stickX \(D34\) rests at 78%.*3.3 V, not 5 V/),
      expect.stringMatching(/^stickY \(D35\) rests at 1%.*check that wire/),
    ]);
  });
});
