import { HOW_TO_REACH_WATCH } from "../boards/banglejs2";
import { HOW_TO_OPEN_RADIO } from "../boards/pixl";

// What a board says when it cannot answer, and what to do about each.

const SYMPTOMS: [sign: RegExp, advice: string][] = [
  [
    /Invalid password\s+password>/,
    "Its console is locked by E.setPassword(). Open it in a serial terminal or the Espruino IDE, type the password, " +
      "and erase the program that sets it with reset(true). Saves are kept.",
  ],
  [
    /waiting for download/,
    "The chip is in its ROM's loader, because its BOOT pin was low at reset. Let go of BOOT, and of any button " +
      "that is wired to that pin, and press RESET or plug the board in again.",
  ],
  [
    /Brownout detector was triggered/,
    "The board restarts because its supply is too weak (a brownout). Use a shorter cable, and a port on the " +
      "computer itself or on a powered hub.",
  ],
  [
    /smaller than the size in the binary image header/,
    "Its firmware was built for more flash than the chip has, as Espruino's for the ESP32-S3 is for 8 MB. " +
      "Install it again with esptool and --flash-size detect, which corrects the size.",
  ],
];

/** The advice for a known trouble that shows in what a board has said. */
export const adviceOn = (heard: string) => SYMPTOMS.find(([sign]) => sign.test(heard))?.[1];

/** Espruino's banner, or its note that the console has gone elsewhere. */
export const showsEspruino = (heard: string) =>
  /espruino\.com|-> (Bluetooth|Telnet|Terminal|Serial\d|USB|null)\b/.test(heard);

export const CLOSE_OTHER_READERS = "Close any other program that reads this port, such as a serial monitor.";

/** How to make a board of this Bluetooth name listen; or any board, if the name does not tell which it is. */
export function bluetoothAdvice(name = "") {
  if (/^bangle/i.test(name)) return HOW_TO_REACH_WATCH;
  return /^pixl/i.test(name) ? HOW_TO_OPEN_RADIO : `${HOW_TO_OPEN_RADIO} ${HOW_TO_REACH_WATCH}`;
}
