import { wakePinOf } from "../../hal/wiring";
import { laterEsp32 } from "./esp32";
import type { BoardFacts } from "./facts";

const OCTAL_PSRAM = [33, 34, 35, 36, 37];

export const esp32s3: BoardFacts = {
  ...laterEsp32("esp32s3"),
  title: "ESP32-S3",
  aliases: ["esp32-s3"],
  espruinoName: "ESP32S3_IDF4",
  defaults: {
    contrast: 160,
    "pins.sda": 8,
    "pins.scl": 9,
    "pins.sck": 12,
    "pins.mosi": 11,
    "pins.dc": 13,
    "pins.cs": 10,
    "pins.up": 4,
    "pins.down": 5,
    "pins.left": 15,
    "pins.right": 16,
    "pins.action": 17,
    "pins.touchSck": 4,
    "pins.touchMosi": 5,
    "pins.touchMiso": 15,
    "pins.touchCs": 16,
    "pins.touchIrq": 18,
  },
  colourDefaults: { "pins.reset": 14, "pins.backlight": 21 },

  pins: [18, 1, 2, 14, 21, 13, 4, 5, 15, 16, 17, 6, 7, 8, 9, 10, 11, 12, 38, 39, 3, ...OCTAL_PSRAM, 0],
  // The chip has an ADC, and Espruino's build declares no pin of it. `unwatchablePins` are the ESP32's.
  analogPins: [],
  wakePins: Array.from({ length: 22 }, (_, pin) => pin),
  unfit: [
    { pins: [19, 20], why: "carries the USB console, which flashing needs" },
    { pins: [26, 27, 28, 29, 30, 31, 32], why: "is wired to the ESP32-S3's flash memory" },
    { pins: [40, 41, 42, 43, 44, 45, 46, 47, 48], why: "is above D39, the last that Espruino 2v29 takes" },
  ],
  risky: [
    { pins: OCTAL_PSRAM, why: "belongs to the PSRAM on modules with 8 MB of it or more" },
    { pins: [0], roles: ["buzzer"], why: "starts the ROM's loader, and not the game, if it is low at reset" },
  ],
  caveats: [
    {
      key: "resistors",
      when: (wiring) => wiring.battery && !wiring.ownResistors && wakePinOf(wiring) !== 0,
      text: 'an ESP32-S3 drops its own pull resistors in deep sleep, and would wake by itself; give Action a resistor and set this to "external", or use the BOOT button (pins.action D0)',
    },
  ],
};
