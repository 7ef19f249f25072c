import { esp32 } from "./esp32";
import type { BoardFacts, PinRole, PinRule } from "./facts";

const PINS = [15, 16, 17, 18, 19, 20, 21, 22, 9, 8, 7, 6, 4, 5, 2, 3, 10, 11, 12, 13, 14, 0, 1, 26, 27, 28];

/** Each signal of the chip's first I2C and SPI units comes out on a few pins only. */
const onlyOn = (role: PinRole, pins: number[]): PinRule => ({
  pins: PINS.filter((pin) => !pins.includes(pin)),
  roles: [role],
  why: `cannot be ${role.toUpperCase()}, which a Pico has on ${pins.map((pin) => `D${pin}`).join(", ")}`,
});

export const pico: BoardFacts = {
  title: "Raspberry Pi Pico",
  aliases: ["rp2040", "rpi-pico"],
  espruinoName: "ESPR_RP2040_PICO",
  entry: "boards/entries/pico.ts",
  checkup: "doctor-kit.ts",
  hasJit: false,
  storageBytes: 64 * 4096,
  firstConsole: "USB",
  console: { baud: 115200, bufferBytes: 4096, nativeUsb: true, bluetooth: false },
  setupNotes: [
    "No release of Espruino has firmware for the Pico yet: build RP2040_PICO from its source.",
    "Hold BOOTSEL as you plug the board in, and copy the .uf2 file to the drive that appears.",
  ],
  palette: esp32.palette,
  defaults: {
    contrast: 160,
    "pins.sda": 4,
    "pins.scl": 5,
    "pins.sck": 2,
    "pins.mosi": 3,
    "pins.dc": 6,
    "pins.cs": 7,
    "pins.up": 10,
    "pins.down": 11,
    "pins.left": 12,
    "pins.right": 13,
    "pins.action": 14,
    "pins.stickX": 26,
    "pins.stickY": 27,
    "pins.touchSck": 18,
    "pins.touchMosi": 19,
    "pins.touchMiso": 16,
    "pins.touchCs": 17,
    "pins.touchIrq": 20,
  },
  spiDefaults: { "pins.reset": 8 },
  colourDefaults: { "pins.backlight": 9 },
  soldered: { why: "has no radios, and Espruino has no deep sleep on it", keys: ["radios", "power"] },
  hasEsp32Radios: false,

  pins: PINS,
  buttons: [],
  led: 25,
  invertedPins: [],
  unwatchablePins: [],
  watchPullsUp: false,
  analogPins: [26, 27, 28],
  wakePins: [],
  unfit: [
    { pins: [23, 24, 25, 29], why: "is used inside the Pico, and is not on its edge" },
    onlyOn("sda", [0, 4, 8, 12, 16, 20]),
    onlyOn("scl", [1, 5, 9, 13, 17, 21]),
    onlyOn("sck", [2, 6, 18, 22]),
    onlyOn("mosi", [3, 7, 19]),
  ],
  risky: [],
};
