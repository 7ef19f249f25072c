import type { BoardFacts } from "./facts";

/** The firmware knows them by name, so any numbers do that no D pin has. Clockwise from the top left. */
const [BTN1, BTN2, BTN3, BTN4] = [41, 42, 43, 44];

export const pixl: BoardFacts = {
  title: "Pixl.js",
  aliases: ["pixl.js", "pixljs"],
  espruinoName: "PIXLJS",
  entry: "boards/entries/pixl.ts",
  checkup: "doctor-pixl.ts",
  hasJit: true,
  storageBytes: 9 * 4096,
  firstConsole: "Terminal",
  console: { baud: 9600, bufferBytes: 1024, nativeUsb: false, bluetooth: true },
  setupNotes: ["A Pixl.js turns its serial port on only if the adapter is connected at power-on."],
  palette: [
    [186, 199, 176],
    [26, 34, 30],
  ],
  defaults: {
    display: "st7567",
    contrast: 142,
    controls: "corners",
    polarity: "3v3",
    "pins.up": BTN1,
    "pins.right": BTN2,
    "pins.action": BTN3,
    "pins.down": BTN4,
  },
  soldered: { why: "has its own display and buttons", except: ["contrast", "radios", "pins.buzzer"] },
  hasEsp32Radios: false,

  pins: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
  buttons: [BTN1, BTN2, BTN3, BTN4],
  led: 40,
  invertedPins: [],
  unwatchablePins: [],
  watchPullsUp: false,
  analogPins: [],
  wakePins: [],
  unfit: [{ pins: [0, 1], why: "carries the serial console" }],
  risky: [],
};

/** For a message that says that no Pixl.js was found. */
export const HOW_TO_OPEN_RADIO =
  "A Pixl.js that has the game keeps its Bluetooth off, and turns it off again after each connection: " +
  "set RADIO to ON in its menu, or hold its top right button while you put the cell in.";
