/** Where one Espruino board behaves unlike another, as far as a program can tell. */
export interface BoardModel {
  /** `process.env.BOARD`. */
  espruinoName: string;
  storageBytes: number;
  /** Where the program is an app among others, and not boot code: its file. */
  appFile?: string;
  /** What `E.getConsole()` gives at boot. */
  firstConsole: string;
  /** The pins of `BTN1`, `BTN2` and so on, and of `LED1`. */
  buttons: readonly number[];
  led: number;
  /** The BOOT button goes from here to ground, and has a pull-up on the board. */
  bootPin?: number;
  /** Pins whose levels and pulls Espruino turns round, so that a button to ground reads 1 when pressed. */
  invertedPins: readonly number[];
  unwatchablePins: readonly number[];
  /** Arming a watch turns the pin's pull-up on, whatever its mode was. */
  watchPullsUp: boolean;
  analogPins: readonly number[];
  /** The pins that can end a deep sleep. */
  wakePins: readonly number[];
  /** It has `ESP32`, `NRF` and the "Wifi" module, and a stranger can reach its console by either radio. */
  hasEsp32Radios: boolean;
}
