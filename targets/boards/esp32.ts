import { type BoardFacts, I2C_ROLES, OUTPUT_ROLES } from "./facts";

const INPUT_ONLY = [34, 35, 36, 37, 38, 39];

export const esp32: BoardFacts = {
  title: "ESP32",
  espruinoName: "ESP32",
  entry: "boards/entries/esp32.ts",
  checkup: "doctor-kit.ts",
  hasJit: false,
  storageBytes: 224 * 4096,
  firstConsole: "Serial1",
  console: { baud: 115200, bufferBytes: 4096, nativeUsb: false, bluetooth: false },
  esptool: {
    chip: "esp32",
    flasherChoice: "ESP32",
    flashFrequency: "40m",
    images: {
      "0x1000": "bootloader.bin",
      "0x8000": "partitions_espruino.bin",
      "0x10000": "espruino_esp32.bin",
    },
  },
  palette: [
    [6, 9, 14],
    [176, 228, 255],
  ],
  defaults: {
    contrast: 160,
    "pins.sda": 21,
    "pins.scl": 22,
    "pins.sck": 18,
    "pins.mosi": 23,
    "pins.dc": 19,
    "pins.cs": 5,
    "pins.up": 32,
    "pins.down": 33,
    "pins.left": 25,
    "pins.right": 26,
    "pins.action": 27,
    "pins.stickX": 34,
    "pins.stickY": 35,
    "pins.touchSck": 25,
    "pins.touchMosi": 32,
    "pins.touchMiso": 39,
    "pins.touchCs": 33,
    "pins.touchIrq": 36,
  },
  colourDefaults: { "pins.reset": 14, "pins.backlight": 13 },
  hasEsp32Radios: true,

  pins: [4, 13, 14, 18, 19, 23, 21, 22, 25, 26, 27, 32, 33, 16, 17, 5, 15, 2, 12, ...INPUT_ONLY, 0],
  buttons: [0],
  led: 2,
  bootPin: 0,
  invertedPins: [0],
  unwatchablePins: [6, 7, 8, 9, 10, 11, 12],
  watchPullsUp: true,
  analogPins: [32, 33, ...INPUT_ONLY],
  wakePins: [0, 2, 4, 12, 13, 14, 15, 25, 26, 27, 32, 33, 34, 35, 36, 37, 39],
  unfit: [
    { pins: [6, 7, 8, 9, 10, 11], why: "is wired to the ESP32's flash memory" },
    { pins: [1, 3], why: "carries the serial console, which flashing needs" },
    { pins: INPUT_ONLY, roles: [...I2C_ROLES, ...OUTPUT_ROLES, "buzzer"], why: "is input-only" },
    {
      pins: INPUT_ONLY,
      roles: ["button"],
      why: 'is input-only and has no pull-up or pull-down (with a resistor of your own, set "resistors" to "external")',
    },
    {
      pins: [12],
      roles: I2C_ROLES,
      why: "stops the ESP32 from starting when the display's pull-up holds it high",
    },
    {
      pins: [25, 26],
      roles: ["buzzer"],
      why: "is a DAC pin, where Espruino makes a steady voltage and no tone",
    },
    { pins: [25, 26], roles: ["pwm"], why: "is a DAC pin, with which Espruino cannot dim a backlight" },
  ],
  risky: [
    { pins: [16, 17], why: "belongs to the PSRAM on a WROVER module, and is free only on others" },
    {
      pins: [2],
      roles: ["button"],
      why: "has an LED on many boards, which can hold it low against the chip's pull-up",
    },
    {
      pins: [2],
      roles: [...I2C_ROLES, "pulledButton"],
      why: "must be low at reset for Espruino to be installed, and a pull-up on it prevents that",
    },
    {
      pins: [12],
      roles: OUTPUT_ROLES,
      why: "stops the ESP32 from starting if the display's module has a pull-up on that line",
    },
    {
      pins: [12],
      roles: ["buzzer"],
      why: "stops the ESP32 from starting if the buzzer, or its driver, leads to 3.3 V",
    },
  ],
};

/** What the chips that Espruino builds with ESP-IDF 4 have in common. `chip` is esptool's name for one. */
export const laterEsp32 = (chip: string): BoardFacts => ({
  ...esp32,
  entry: "boards/entries/esp32-idf4.ts",
  console: { ...esp32.console, bufferBytes: 128, nativeUsb: true },
  esptool: {
    chip,
    flasherChoice: chip.toUpperCase().replace("32", "32-"),
    flashFrequency: "80m",
    images: { "0x0": "bootloader.bin", "0x8000": "partition-table.bin", "0x10000": `espruino-${chip}.bin` },
  },
  invertedPins: [],
});
