import { esp32 } from "./esp32";
import type { BoardFacts } from "./facts";

/** With the USB socket on the right. Each has a pull-up on the board, and the lower is also BOOT. */
const UPPER_BUTTON = 35;
const LOWER_BUTTON = 0;

/** The first T-Display, with an ESP32. The T-Display-S3 has a parallel panel, and is another board. */
export const tDisplay: BoardFacts = {
  ...esp32,
  title: "LilyGO T-Display",
  aliases: ["tdisplay", "ttgo-t-display", "lilygo-t-display"],
  presetOf: "esp32",
  setupNotes: [
    "It comes with LilyGO's demo, which installing Espruino replaces.",
    "Its serial port is a CH9102 or a CP2104.",
  ],
  soldered: {
    why: "has its display soldered on",
    keys: [
      "display",
      "size",
      "bus",
      "pins.sck",
      "pins.mosi",
      "pins.dc",
      "pins.cs",
      "pins.reset",
      "pins.vext",
      "pins.backlight",
    ],
  },
  ownButtons: [UPPER_BUTTON, LOWER_BUTTON],
  defaults: {
    contrast: 160,
    display: "st7789",
    size: "240x135",
    bus: "spi",
    controls: "two-buttons",
    "pins.sck": 18,
    "pins.mosi": 19,
    "pins.dc": 16,
    "pins.cs": 5,
    "pins.reset": 23,
    "pins.backlight": 4,
    "pins.up": 32,
    "pins.down": 33,
    "pins.left": 25,
    "pins.right": 26,
    "pins.action": 27,
    "pins.stickX": 36,
    "pins.stickY": 39,
  },
  pins: [17, 21, 22, 13, 25, 26, 27, 32, 33, 15, 2, 12, 36, 37, 38, 39, UPPER_BUTTON, LOWER_BUTTON],
  unfit: [
    { pins: [4, 5, 16, 18, 19, 23], why: "is wired to the display" },
    { pins: [14, 34], why: "measures the battery" },
    ...esp32.unfit,
  ],
  // Its chip has no PSRAM.
  risky: esp32.risky.filter(({ pins }) => !pins.includes(17)),
};
