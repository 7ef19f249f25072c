import { banglejs2 } from "./banglejs2";
import { cyd, cydTwoUsb } from "./cyd";
import { esp32 } from "./esp32";
import { esp32c3 } from "./esp32c3";
import { esp32s3 } from "./esp32s3";
import type { BoardFacts } from "./facts";
import { heltecWifiKit32 } from "./heltec-wifi-kit-32";
import { lolin32Oled } from "./lolin32-oled";
import { pico } from "./pico";
import { pixl } from "./pixl";
import { tDisplay } from "./t-display";
import { ttgoLora32 } from "./ttgo-lora32";
import { ttgoLora32V1 } from "./ttgo-lora32-v1";

export type { Palette } from "../../hal/virtual/picture";
export type { BoardFacts } from "./facts";

/** By the name that `--board` takes. The first is the default. */
export const BOARDS: Record<string, BoardFacts> = {
  esp32,
  pixl,
  esp32c3,
  esp32s3,
  pico,
  banglejs2,
  "t-display": tDisplay,
  cyd,
  "cyd-2usb": cydTwoUsb,
  "heltec-wifi-kit-32": heltecWifiKit32,
  "lolin32-oled": lolin32Oled,
  "ttgo-lora32": ttgoLora32,
  "ttgo-lora32-v1": ttgoLora32V1,
};

/** "ESP32_IDF5" is an "ESP32" on a later SDK. */
const withoutSdk = (espruinoName: string) => espruinoName.replace(/_IDF\d+$/, "");

/** Whether a board that gives this `process.env.BOARD` can be `board`. */
export const answersAs = (board: string, espruinoName: string) =>
  withoutSdk(BOARDS[board].espruinoName) === withoutSdk(espruinoName);

/** The board that a `process.env.BOARD` means, when nobody has named one. Never a preset. */
export const boardAnswering = (espruinoName: string) =>
  Object.keys(BOARDS).find((board) => !BOARDS[board].presetOf && answersAs(board, espruinoName));
