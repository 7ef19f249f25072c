import { esp32 } from "./esp32";
import type { BoardFacts } from "./facts";

const SETUP_NOTES = [
  "It comes with its maker's demo, which installing Espruino replaces.",
  "Its serial port is a CH340. If the flasher cannot connect, hold BOOT and press RST.",
];

/** The ESP32-2432S028 with one USB socket. */
export const cyd: BoardFacts = {
  ...esp32,
  title: "Cheap Yellow Display",
  aliases: ["cheap-yellow-display", "esp32-2432s028", "esp32-2432s028r"],
  presetOf: "esp32",
  lookalike: "cyd-2usb",
  entry: "boards/entries/cyd.ts",
  setupNotes: SETUP_NOTES,
  soldered: {
    why: "has its own display and touch screen",
    except: [
      "rotation",
      "mirror",
      "invert",
      "swapRedBlue",
      "swapAxes",
      "invertX",
      "invertY",
      "power",
      "radios",
      "pins.buzzer",
    ],
  },
  defaults: {
    contrast: 160,
    display: "ili9341",
    size: "320x240",
    bus: "spi",
    controls: "touch",
    "pins.sck": 14,
    "pins.mosi": 13,
    "pins.dc": 2,
    "pins.cs": 15,
    "pins.reset": "none",
    "pins.backlight": 21,
    "pins.touchSck": 25,
    "pins.touchMosi": 32,
    "pins.touchMiso": 39,
    "pins.touchCs": 33,
    "pins.touchIrq": 36,
    "pins.action": 0,
  },
  pins: [27, 22],
  unfit: [
    { pins: [26], why: "leads to the speaker, but is a DAC pin, where Espruino makes no tone" },
    {
      pins: esp32.pins.filter((pin) => pin !== 22 && pin !== 27),
      why: "is in use on the board, or cannot be an output",
    },
    ...esp32.unfit,
  ],
  risky: [],
};

/** The same with a USB-C socket too. Its panel is an ST7789 that, unlike most, needs no inversion. */
export const cydTwoUsb: BoardFacts = {
  ...cyd,
  title: "Cheap Yellow Display with two USB ports",
  aliases: ["cyd2usb", "cyd-2-usb", "cyd-two-usb"],
  lookalike: "cyd",
  setupNotes: [...SETUP_NOTES, "Its USB-C socket takes no power from a cable with USB-C at both ends."],
  defaults: { ...cyd.defaults, display: "st7789", invert: "yes" },
};
