import { laterEsp32 } from "./esp32";
import type { BoardFacts } from "./facts";

export const esp32c3: BoardFacts = {
  ...laterEsp32("esp32c3"),
  title: "ESP32-C3",
  aliases: ["esp32-c3"],
  espruinoName: "ESP32C3_IDF4",
  defaults: {
    contrast: 160,
    "pins.sda": 5,
    "pins.scl": 6,
    "pins.sck": 6,
    "pins.mosi": 5,
    "pins.dc": 7,
    "pins.up": 0,
    "pins.down": 1,
    "pins.left": 4,
    "pins.right": 10,
    "pins.action": 3,
    "pins.stickX": 0,
    "pins.stickY": 1,
    "pins.touchSck": 0,
    "pins.touchMosi": 1,
    "pins.touchMiso": 4,
    "pins.touchCs": 2,
    "pins.touchIrq": 10,
  },
  colourDefaults: { "pins.reset": 8 },

  pins: [7, 10, 4, 3, 1, 0, 5, 6, 2, 8, 20, 21, 9],
  bootPin: 9,
  unwatchablePins: [18, 19],
  analogPins: [0, 1, 2, 3, 4],
  wakePins: [0, 1, 2, 3, 4, 5],
  unfit: [
    { pins: [11, 12, 13, 14, 15, 16, 17], why: "is wired to the ESP32-C3's flash memory" },
    { pins: [18, 19], why: "carries the USB console, which flashing needs" },
  ],
  risky: [
    {
      pins: [2, 8],
      roles: ["button", "pulledButton", "buzzer", "analog", "input"],
      why: "is read at reset, and can stop the board from starting or from being flashed if it is low then",
    },
    { pins: [9], roles: ["buzzer"], why: "starts the ROM's loader, and not the game, if it is low at reset" },
    {
      pins: [20, 21],
      why: "is the UART's: the ROM prints there, and some boards have a serial adapter on it",
    },
  ],
  caveats: [
    {
      key: "power",
      when: (wiring) => wiring.battery,
      text: 'on an ESP32-C3, Espruino up to 2v29 refuses deep sleep with "Invalid pin", and stays awake; install a later build',
    },
  ],
};
