import { APP_CODE } from "../../hal/espruino/bangle/files";
import type { BoardFacts } from "./facts";

const BTN1 = 17;

/** For a message that says that no watch was found. */
export const HOW_TO_REACH_WATCH =
  "A Bangle.js needs BLE and Programmable on, under Settings, Bluetooth. Disconnect it from its phone first.";

export const banglejs2: BoardFacts = {
  title: "Bangle.js 2",
  aliases: ["bangle", "bangle2", "banglejs", "bangle.js", "bangle.js2", "bangle.js 2"],
  espruinoName: "BANGLEJS2",
  entry: "boards/entries/banglejs2.ts",
  checkup: "doctor-watch.ts",
  appFile: APP_CODE,
  // The watch has one, but its emulator has none, so what it made could not be tested.
  hasJit: false,
  storageBytes: 2048 * 4096,
  firstConsole: "Bluetooth",
  console: { baud: 9600, bufferBytes: 1024, nativeUsb: false, bluetooth: true },
  setupNotes: [HOW_TO_REACH_WATCH],
  palette: [
    [0, 0, 0],
    [255, 255, 255],
  ],
  defaults: { display: "lpm013m126", contrast: 0, controls: "drag", polarity: "3v3", "pins.action": BTN1 },
  soldered: { why: "is a finished watch, with nothing to wire or set", except: [] },
  hasEsp32Radios: false,

  pins: [],
  buttons: [BTN1],
  led: 8,
  invertedPins: [],
  unwatchablePins: [],
  watchPullsUp: false,
  analogPins: [],
  wakePins: [],
  unfit: [],
  risky: [],
};
