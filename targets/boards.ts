/** What the config checks, the build, the simulator and the flasher need to know of a board. */
export interface BoardFacts {
  title: string;
  /** Its firmware's entry point in this folder. */
  entry: string;
  /** `process.env.BOARD` there. */
  espruinoName: string;
  baud: number;
  storageBytes: number;
  /** "kit": the maker wires a display and switches to it. "pixl": it has its own. */
  kind: "kit" | "pixl";
  defaultPins: Record<string, number>;
  contrast: number;
  /** The pins that exist, best first: a message suggests the first that is free and fit. */
  pins: number[];
  /** Pins that cannot serve, in some roles or with none given in any, and why. */
  unfit: { pins: number[]; roles?: PinRole[]; why: string }[];
}

/** "button" is one that relies on the chip's own pull resistor; "pulledButton" has its own. */
export type PinRole = "button" | "pulledButton" | "i2c" | "output" | "buzzer";

export const BOARDS: Record<string, BoardFacts> = {
  esp32: {
    title: "ESP32",
    entry: "esp32.ts",
    espruinoName: "ESP32",
    baud: 115200,
    storageBytes: 224 * 4096,
    kind: "kit",
    defaultPins: {
      sda: 21,
      scl: 22,
      sck: 18,
      mosi: 23,
      dc: 19,
      cs: 5,
      up: 32,
      down: 33,
      left: 25,
      right: 26,
      action: 27,
    },
    contrast: 160,
    pins: [
      4, 13, 14, 18, 19, 23, 21, 22, 25, 26, 27, 32, 33, 16, 17, 5, 15, 2, 0, 12, 34, 35, 36, 37, 38, 39, 1,
      3, 6, 7, 8, 9, 10, 11,
    ],
    unfit: [
      { pins: [6, 7, 8, 9, 10, 11], why: "is wired to the ESP32's flash memory" },
      { pins: [0], why: "is the BOOT button's, and Espruino inverts it" },
      { pins: [1, 3], why: "carries the serial console, which flashing needs" },
      { pins: [34, 35, 36, 37, 38, 39], roles: ["i2c", "output", "buzzer"], why: "is input-only" },
      {
        pins: [34, 35, 36, 37, 38, 39],
        roles: ["button"],
        why: 'is input-only and has no pull-up or pull-down (with a resistor of your own, set "resistors" to "external")',
      },
      { pins: [12], roles: ["button", "pulledButton"], why: "cannot be watched by Espruino" },
      {
        pins: [12],
        roles: ["i2c"],
        why: "stops the ESP32 from starting when the display's pull-up holds it high",
      },
      {
        pins: [25, 26],
        roles: ["buzzer"],
        why: "is a DAC pin, where Espruino makes a steady voltage and no tone",
      },
    ],
  },
  pixl: {
    title: "Pixl.js",
    entry: "pixl.ts",
    espruinoName: "PIXLJS",
    baud: 9600,
    storageBytes: 9 * 4096,
    kind: "pixl",
    defaultPins: {},
    contrast: 142,
    pins: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0, 1],
    unfit: [{ pins: [0, 1], why: "carries the serial console" }],
  },
};
